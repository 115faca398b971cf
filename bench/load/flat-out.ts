import { Match, signUpTable } from './match.ts';
import { MOVES_A_MATCH, serveRounds } from './round.ts';

/** A real match takes about 80 moves. A table goes on to its next, so that as many stay in play as the peers have. */
const MATCHES_A_TABLE = 3;

const playUpTo = (match: Match, moves: number) =>
  new Promise<number>((resolve) => {
    match.onChange = (player) => {
      if (!match.isOver && match.accepted < moves) match.move(player);
      else if (match.unanswered === 0) resolve(match.accepted);
    };
    match.moveAnyone();
  });

serveRounds(async ({ url, views, seats }, report) => {
  const tokens = await signUpTable(url, seats);
  const matches: Match[] = [];
  while (matches.length < MATCHES_A_TABLE) matches.push(await new Match({ url, views, report }).seat(tokens));
  return {
    async play() {
      let moves = 0;
      for (const match of matches) if (moves < MOVES_A_MATCH) moves += await playUpTo(match, MOVES_A_MATCH - moves);
      return moves;
    },
    leave() {
      for (const match of matches) match.leave();
    },
  };
});
