import type { Card, Move } from '@ninelives/events';
import type { Random } from '../chance/random.ts';
import { happens } from '../chance/random.ts';
import type { Situation } from './situation.ts';
import { countedSteal, plainSteal } from './steals.ts';

/** The first of these cards that can be played, itself or else as a Clone. */
function playFirst({ view }: Situation, wanted: readonly Card[]): Move | undefined {
  const alone = (card: Card) =>
    view.legal.find((move) => move.type === 'play' && move.cards.length === 1 && move.cards[0] === card);
  for (const card of wanted) {
    const play = alone(card) ?? (view.discard.at(-1) === card ? alone('clone') : undefined);
    if (play) return play;
  }
  return undefined;
}

const ATTACKS: Card[] = ['attack', 'attack-of-the-dead'];
const SHUFFLES: Card[] = ['grave-robber', 'shuffle', 'shuffle-now'];

/** Cards that end every owed turn are kept for when several are owed. */
function dodge(situation: Situation): Move | undefined {
  const { view, risk, shuffledRisk } = situation;
  const shuffles = risk > shuffledRisk * 1.5 ? SHUFFLES : [];
  const inOrder: Card[] =
    view.owed > 1
      ? [...ATTACKS, 'super-skip', ...shuffles, 'dig-deeper', 'skip']
      : ['dig-deeper', 'skip', 'super-skip', ...ATTACKS, ...shuffles];
  return playFirst(situation, inOrder);
}

/** Steal, then look, then get out of the way if need be; otherwise draw. */
export function chooseTurn(situation: Situation, random: Random): Move {
  const { style, footing, risk, knowsTop } = situation;
  const steal = style.countsCards ? countedSteal(situation) : plainSteal(situation, random);
  if (steal) return steal;

  const isCurious = !knowsTop && risk > 0 && risk < 1 && (risk >= style.peekAt[footing] || happens(style.whim, random));
  const peek = isCurious ? playFirst(situation, ['see-the-future']) : undefined;
  if (peek) return peek;

  const wayOut = risk >= style.dodgeAt[footing] ? dodge(situation) : undefined;
  const isDoomed = risk === 1 && footing === 'unsaved' && style.countsCards;
  return wayOut ?? (isDoomed ? countedSteal(situation, true) : undefined) ?? { type: 'draw' };
}
