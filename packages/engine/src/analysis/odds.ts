import { KITTEN, type UnchainedEvent } from '@ninelives/events';
import { redact, type Viewer } from '../secrecy/redact.ts';
import { evolve, fold } from '../state/evolve.ts';
import type { Game } from '../state/game.ts';
import { chanceOnTop, evolveLayouts, type Layouts } from './layouts.ts';

/** Whose knowledge an analysis uses. With `truth`, it uses the cards as they really lay instead. */
export interface Standpoint<Who extends Viewer = number> {
  seat: Who;
  truth: boolean;
}

const awaitsDraw = (game: Game) => game.status === 'playing' && game.kittens === 0;

/**
 * After each event of a log, the chance that the top card is a kitten. It is null while there is no draw to come:
 * before the deal, after the end, and while a kitten is on the table.
 */
export function kittenOdds(log: readonly UnchainedEvent[], { seat, truth }: Standpoint<Viewer>): (number | null)[] {
  const seen = truth ? log : log.map((event) => redact(event, seat));
  let known = fold(seen.slice(0, 1));
  let layouts: Layouts = new Map();
  let chance = 0;

  return seen.map((event, index) => {
    const before = known;
    if (index > 0) known = evolve(before, event);
    const next = truth ? layouts : evolveLayouts(layouts, event, before, known);
    if (next !== layouts) chance = chanceOnTop(next);
    layouts = next;
    if (!awaitsDraw(known)) return null;
    return truth ? Number(known.drawPile[0] === KITTEN) : chance;
  });
}
