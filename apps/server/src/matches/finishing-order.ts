import { type Game, seatAt } from '@ninelives/engine';

/** The winner, and then the last to die. A revived seat leaves `dead`, so each stands there by its last death. */
export const finishingOrder = (game: Game): { seat: number; player: string | null; name: string }[] =>
  (game.winner === null ? [] : [game.winner, ...game.dead.toReversed()]).map((seat) => {
    const { player, name } = seatAt(game, seat);
    return { seat, player, name };
  });
