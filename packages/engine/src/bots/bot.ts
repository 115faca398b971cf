import type { BotLevel, Move, View } from '@ninelives/events';
import type { Random } from '../chance/random.ts';
import { casualMove, randomMove } from './casual.ts';
import { chooseHiding, chooseSave } from './kittens.ts';
import { wantsToNope } from './nopes.ts';
import { readSituation } from './situation.ts';
import { STYLES, type Style } from './styles.ts';
import { chooseTurn } from './turn.ts';
import { cheapestCard } from './worth.ts';

function consideredMove(view: View, seat: number, style: Style, random: Random): Move {
  const situation = readSituation(view, seat, style);
  switch (view.prompt?.kind) {
    case 'nope':
      return { type: situation.hand.includes('nope') && wantsToNope(situation, random) ? 'nope' : 'pass' };
    case 'clairvoyance':
      return view.legal.find((move) => move.type === 'play') ?? { type: 'pass' };
    case 'kitten':
      return chooseSave(situation);
    case 'hide':
      return chooseHiding(situation, random);
    case 'give':
      return { type: 'give', card: cheapestCard(situation.hand) };
    case 'dig':
      return { type: 'dig', keep: situation.risk < 1 };
    case 'alter':
      return randomMove(view, random);
    default:
      return chooseTurn(situation, random);
  }
}

/** A bot gets a view, never the state. The view must have a legal move. */
export function botMove(view: View, level: BotLevel, random: Random): Move {
  const { seat, prompt } = view;
  if (seat === null || !prompt?.seats.includes(seat)) return randomMove(view, random);
  return level === 'easy' ? casualMove(view, random) : consideredMove(view, seat, STYLES[level], random);
}
