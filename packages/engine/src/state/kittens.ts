import { type Card, IMPLODING, IMPLODING_UP, KITTEN, type View } from '@ninelives/events';
import { kittensFor } from '../editions/deal.ts';
import { rulesetOf } from '../editions/ruleset.ts';
import type { Game } from './game.ts';
import { countOf } from './seats.ts';

/** The kittens in the draw pile, each with the face that it shows. This is public, wherever they lie. */
export function kittensInPile(table: Game | View): Card[] {
  if (table.status === 'lobby' || table.status === 'cancelled') return [];
  const ruleset = rulesetOf(table);
  const dead = 'dead' in table ? table.dead.length : table.seats.filter(({ alive }) => !alive).length;
  const imploded = table.laidOut.filter(({ card }) => card === IMPLODING_UP).length;
  const dealt = countOf(kittensFor(ruleset, table.seats.length), KITTEN);
  const exploding = Array<Card>(Math.max(0, dealt - (dead - imploded) - countOf(table.toHide, KITTEN))).fill(KITTEN);
  const isOut = imploded > 0 || table.toHide.some((kitten) => kitten !== KITTEN);
  if (!ruleset.imploding || isOut) return exploding;
  return [...exploding, table.faceUp.includes(IMPLODING_UP) ? IMPLODING_UP : IMPLODING];
}
