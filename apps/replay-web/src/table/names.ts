import type { Game } from '@ninelives/engine';
import { isolate } from '../i18n/names.ts';

/** A seat's name as it was typed, for `<Name>`. */
export const bareNameAt = (game: Game, seat: number): string => game.seats[seat]?.name ?? '';

/** A seat's name, safe to put in a sentence. */
export const nameAt = (game: Game, seat: number): string => isolate(bareNameAt(game, seat));

const SHORT_NAME = 14;
const graphemes = new Intl.Segmenter();

/** The same for a line of fixed size, where a long name must not push out what is being asked. */
export function shortNameAt(game: Game, seat: number): string {
  const name = bareNameAt(game, seat);
  if (name.length <= SHORT_NAME) return isolate(name);
  const letters = Array.from(graphemes.segment(name), ({ segment }) => segment);
  return isolate(letters.length <= SHORT_NAME ? name : `${letters.slice(0, SHORT_NAME - 2).join('')}…`);
}
