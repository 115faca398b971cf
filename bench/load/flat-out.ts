import { Match } from './match.ts';
import { MOVES_A_MATCH, serveRounds } from './round.ts';

serveRounds(async ({ url, views }, report) => {
  const match = await new Match({ url, views, report }).seat();
  const play = () =>
    new Promise<number>((resolve) => {
      match.onChange = (player) => {
        if (!match.isOver && match.accepted < MOVES_A_MATCH) match.move(player);
        else if (match.unanswered === 0) resolve(match.accepted);
      };
      match.moveAnyone();
    });
  return { play, leave: () => match.leave() };
});
