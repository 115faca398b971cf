// A bot is given `known`, the fold of the events that its seat was sent, and never the whole state.
import type { BotLevel, Move, PromptKind, Slot } from '@ninelives/events';
import type { Random } from '../chance/random.ts';
import { legalMoves } from '../rules/legal.ts';
import { mayInterrupt } from '../rules/plays.ts';
import type { Game } from '../state/game.ts';
import { handOf } from '../state/seats.ts';
import { casualInterruption, casualMove } from './casual.ts';
import { chooseInterruption } from './interruptions.ts';
import { chooseHiding, chooseOrder, chooseSave } from './kittens.ts';
import { wantsToNope } from './nopes.ts';
import { readSituation, type Situation } from './situation.ts';
import { STYLES } from './styles.ts';
import { chooseTurn } from './turn.ts';
import { cheapestCard } from './worth.ts';

const ANSWERS: Record<PromptKind, (situation: Situation, random: Random) => Move> = {
  turn: chooseTurn,
  nope: (situation, random) => ({ type: wantsToNope(situation, random) ? 'nope' : 'pass' }),
  clairvoyance: ({ known, seat }) => legalMoves(known, seat).find((move) => move.type === 'play') ?? { type: 'pass' },
  kitten: chooseSave,
  hide: chooseHiding,
  give: ({ hand }) => ({ type: 'give', card: cheapestCard(hand) }),
  dig: ({ risk }) => ({ type: 'dig', keep: risk < 1 }),
  alter: chooseOrder,
};

/** The bot's answer to the open prompt, which must be asking its seat. */
export function botMove(known: Game, seat: number, level: BotLevel, random: Random): Move {
  if (!known.prompt?.seats.includes(seat)) throw new RangeError(`Seat ${seat} is not being asked.`);
  if (level === 'easy') return casualMove(known, seat, random);
  return ANSWERS[known.prompt.kind](readSituation(known, seat, STYLES[level]), random);
}

/** Whether a seat that is not on turn holds a card that it may play all the same. */
export const holdsNowCard = (game: Game, seat: number): boolean =>
  seat !== game.turn && handOf(game, seat).some((card: Slot) => card !== null && mayInterrupt(game, seat, [card]));

/** The Now card that the bot plays during another seat's turn, if any. */
export function botInterruption(known: Game, seat: number, level: BotLevel, random: Random): Move | undefined {
  if (!holdsNowCard(known, seat)) return undefined;
  if (level === 'easy') return casualInterruption(known, seat, random);
  return chooseInterruption(readSituation(known, seat, STYLES[level]));
}
