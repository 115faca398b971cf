import { printable } from '@ninelives/events';
import { progressLine } from '../../progress.ts';
import { exitOnSignals } from '../../signals.ts';
import { type LogKeeper, signerOf } from '../log-keeper.ts';
import { type Arena, playArena, type Witness } from './arena.ts';
import { arenaReport } from './report.ts';

/** For each program. One that fails in every match would otherwise bury the report. */
const FORFEITS_TOLD = 10;

export async function runArena(arena: Arena, keeper: LogKeeper | undefined, asJson: boolean): Promise<void> {
  const progress = progressLine('Simulating');
  const total = arena.programs.length * arena.deals * (arena.opponents.length + 1);
  const told = new Map<string, number>();
  let done = 0;

  function tell(command: string, forfeit: string): void {
    const count = (told.get(command) ?? 0) + 1;
    told.set(command, count);
    if (count > FORFEITS_TOLD + 1) return;
    progress.clear();
    const words = count > FORFEITS_TOLD ? 'goes on forfeiting. The rest are only counted.' : forfeit;
    console.error(printable(`ninelives: "${command}" ${words}`));
  }

  const onMatch: Witness['onMatch'] = (id, { log, forfeits }, commands) => {
    keeper?.keep(id, log);
    for (const { seat, seq, reason } of forfeits)
      tell(commands[seat] ?? '', `forfeits ${id} at event ${seq}: it ${reason}`);
    progress.show(++done / total);
  };

  exitOnSignals();
  const results = await playArena(arena, { signer: signerOf(arena.seed), onMatch }).finally(progress.clear);
  const key = keeper?.signer.key;
  console.log(asJson ? JSON.stringify({ ...arena, programs: results, key }) : arenaReport(arena, results, key));
}
