import {
  readLog,
  seatingFault,
  secretFault,
  standingsFault,
  type TournamentFault,
  tableFault,
} from '@ninelives/engine';
import type { MatchEvent, Tournament } from '@ninelives/events';
import { checkLog } from '../audit/check.ts';
import type { Records } from '../records/records.ts';

export type TournamentCheck =
  | {
      sound: true;
      /** How many rounds were seated again, and how many logs were verified and held against their tables. */
      rounds: number;
      logs: number;
      /** Whether the deals were checked too, which takes the secret that a finished tournament shows. */
      deals: boolean;
    }
  | ({ sound: false } & TournamentFault);

export interface Sources {
  records: Records;
  log(match: string): Promise<string>;
  /** Told the share that is done. */
  progress?(done: number): void;
}

const breathe = () => new Promise((resolve) => setTimeout(resolve));

/** Yields what each step finds, and pauses between them so that a page stays alive. */
async function* findings(tournament: Tournament, { records, log: fetchLog }: Sources) {
  const { id, commitment, rounds, you } = tournament;
  const own = records.get(id);
  const wasEntropyTaken = own?.entropyTaken && own.player === you.player;
  const lacksOwnEntropy = (events: readonly MatchEvent[]) =>
    wasEntropyTaken &&
    events.some((event) => event.type === 'joined' && event.player === own.player && event.entropy !== own.entropy);

  if ((own?.commitment ?? commitment) !== commitment) yield { code: 'other-commitment' } as const;
  for (const round of rounds) {
    await breathe();
    yield seatingFault(tournament, round);
    for (const table of round.tables.filter(({ result }) => result !== null)) {
      const place = { round: round.number, match: table.match };
      const log = readLog(new TextEncoder().encode(await fetchLog(table.match)));
      if (!checkLog(log, records.get(table.match)).sound) yield { code: 'unsound-log', ...place } as const;
      if (lacksOwnEntropy(log.events)) yield { code: 'other-deal', ...place } as const;
      yield tableFault(tournament, round.number, table, log.events);
    }
  }
}

export async function checkTournament(tournament: Tournament, sources: Sources): Promise<TournamentCheck> {
  const rounds = tournament.rounds.length;
  const logs = tournament.rounds.flatMap(({ tables }) => tables).filter(({ result }) => result !== null).length;
  const badSecret = secretFault(tournament);
  if (badSecret) return { sound: false, ...badSecret };

  let steps = 0;
  for await (const fault of findings(tournament, sources)) {
    if (fault) return { sound: false, ...fault };
    sources.progress?.(++steps / (rounds + logs));
  }
  const miscount = standingsFault(tournament);
  return miscount ? { sound: false, ...miscount } : { sound: true, rounds, logs, deals: tournament.secret !== null };
}
