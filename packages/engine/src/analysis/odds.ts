import type { UnchainedEvent } from '@ninelives/events';
import { kittenChance } from '../knowledge/chances.ts';
import { redact, type Viewer } from '../secrecy/redact.ts';
import { evolve, fold } from '../state/evolve.ts';
import type { Game } from '../state/game.ts';

/** Whose knowledge an analysis uses. With `truth`, it uses the cards as they really lay instead. */
export interface Standpoint<Who extends Viewer = number> {
  seat: Who;
  truth: boolean;
}

/** The match as it stood after each event of a log, from a standpoint. Event `seq` leads to entry `seq - 1`. */
export function foldsOf(log: readonly UnchainedEvent[], { seat, truth }: Standpoint<Viewer>): Game[] {
  const seen = truth ? log : log.map((event) => redact(event, seat));
  let known = fold(seen.slice(0, 1));
  return seen.map((event, index) => {
    if (index > 0) known = evolve(known, event);
    return known;
  });
}

const awaitsDraw = (game: Game) => game.status === 'playing' && game.kittens === 0;

/**
 * After each event of a log, the chance that the top card is a kitten. It is null while there is no draw to come:
 * before the deal, after the end, and while a kitten is on the table.
 */
export const kittenOdds = (log: readonly UnchainedEvent[], standpoint: Standpoint<Viewer>): (number | null)[] =>
  foldsOf(log, standpoint).map((known) => (awaitsDraw(known) ? kittenChance(known) : null));
