import { create, decide, foldPerspectives, type Perspectives, perspectiveOf, seedFromText } from '@ninelives/engine';
import { DEFAULT_CLOCK, type UnchainedEvent } from '@ninelives/events';
import { Rollout } from '../../packages/engine/src/analysis/rollouts/rollout.ts';
import type { TableChoice } from './tables.ts';

/** The start of a match, with a player in seat 0 and bots in the others. */
export function dealtLog({ seats, ...rules }: TableChoice, label: string): UnchainedEvent[] {
  const settings = { match: seedFromText(label).slice(0, 12), at: 0, clock: DEFAULT_CLOCK, host: null, seats };
  const log: UnchainedEvent[] = [
    create({ ...settings, ...rules, visibility: 'public', seed: seedFromText(`seed:${label}`) }),
  ];
  let { game } = foldPerspectives(log);
  for (let seat = 0; seat < seats; seat++) {
    const name = `Cat ${seat}`;
    const outcome = decide(
      game,
      seat === 0 ? { type: 'join', at: 0, name, player: 'p0' } : { type: 'add-bot', at: 0, name, level: 'medium' },
    );
    if (outcome.refused) throw new Error(outcome.refused.message);
    log.push(...outcome.events);
    game = outcome.game;
  }
  return log;
}

export const rolloutFrom = (table: Perspectives, luck: number): Rollout =>
  new Rollout({ game: table.game, knownTo: (viewer) => perspectiveOf(table, viewer) }, luck);
