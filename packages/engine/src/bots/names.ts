import { distinctName } from '@ninelives/events';
import type { Game } from '../state/game.ts';

const BOT_NAMES = ['Mochi', 'Pixel', 'Biscuit', 'Noodle', 'Pepper', 'Waffle', 'Olive', 'Tofu', 'Ziggy', 'Clover'];

/** A name that nobody at this table has. There are as many as there are seats. */
export const freeBotName = (game: Game): string =>
  BOT_NAMES.find(
    (name) =>
      distinctName(
        name,
        game.seats.map((seat) => seat.name),
      ) === name,
  ) ?? 'Bot';
