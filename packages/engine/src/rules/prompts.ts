import type { Fact, PromptKind } from '@ninelives/events';
import type { Game } from '../state/game.ts';
import { editionOf, holdsAny, mayAct, seatsWhere } from '../state/seats.ts';
import { givers } from './effects.ts';

/** Who is asked depends on public facts alone, so that a window never shows who holds the card to answer it. */
export function seatsToAsk(game: Game, kind: PromptKind): number[] {
  const couldAnswer = (seat: number) => mayAct(game, seat) && holdsAny(game, seat);
  switch (kind) {
    case 'nope':
      return seatsWhere(game, (seat) => seat !== game.lastPlayer && couldAnswer(seat));
    case 'clairvoyance':
      if (!editionOf(game).revival) return [];
      return seatsWhere(game, (seat) => seat !== game.turn && !game.consulted.includes(seat) && couldAnswer(seat));
    case 'give':
      return givers(game);
    default:
      return [game.turn];
  }
}

/** A window asks several seats whether they will play the card that it is named for. */
export const isWindow = (kind: PromptKind | undefined): kind is 'nope' | 'clairvoyance' =>
  kind === 'nope' || kind === 'clairvoyance';

export const timeAllowed = ({ clock }: Pick<Game, 'clock'>, kind: PromptKind): number =>
  isWindow(kind) ? clock.nopeMs : clock.turnMs;

export const ask = (game: Game, kind: PromptKind): Fact[] => [
  {
    type: 'asked',
    prompt: game.promptsOpened + 1,
    kind,
    seats: seatsToAsk(game, kind),
    deadline: game.at + timeAllowed(game, kind),
  },
];
