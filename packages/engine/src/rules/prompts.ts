import { type Fact, isFaceUp, type PromptKind } from '@ninelives/events';
import { PROMPTS } from '../prompts/index.ts';
import type { Game } from '../state/game.ts';

export const seatsToAsk = (game: Game, kind: PromptKind): number[] => PROMPTS[kind].asks(game);

/** A window asks several seats whether they will play the card that it is named for. */
export const isWindow = (kind: PromptKind | undefined): kind is 'nope' | 'clairvoyance' =>
  kind !== undefined && PROMPTS[kind].window !== undefined;

export const timeAllowed = ({ clock }: Pick<Game, 'clock'>, kind: PromptKind): number =>
  isWindow(kind) ? clock.nopeMs : clock.turnMs;

export function ask(game: Game, kind: PromptKind): Fact[] {
  const asked: Fact = {
    type: 'asked',
    prompt: game.promptsOpened + 1,
    kind,
    seats: seatsToAsk(game, kind),
    deadline: game.at + timeAllowed(game, kind),
  };
  // Everyone sees a face-up card on top of the pile, but only between actions.
  const [top] = game.drawPile;
  return [kind === 'turn' && isFaceUp(top) ? { ...asked, top } : asked];
}
