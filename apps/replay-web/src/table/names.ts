import { type Game, seatAt } from '@ninelives/engine';
import { isolate } from '../i18n/isolate.ts';

/** A seat's name, safe to put in a sentence. */
export const nameAt = (game: Game, seat: number): string => isolate(seatAt(game, seat).name);
