import { createRequire } from 'node:module';
import type { Game } from 'boardgame.io';
import { freePort } from '../../apps/server/test/services/local.ts';
import { SEATS } from '../load/round.ts';
import { draw, newGame, type StandIn, viewFor } from '../stand-in/game.ts';

// Its subpaths resolve only through `require`.
const require = createRequire(import.meta.url);
const { Server }: typeof import('boardgame.io/server') = require('boardgame.io/server');
const { PostgresStore }: typeof import('bgio-postgres') = require('bgio-postgres');

const game: Game<StandIn> = {
  name: 'stand-in',
  minPlayers: SEATS,
  maxPlayers: SEATS,
  setup: newGame,
  disableUndo: true,
  turn: { minMoves: 1, maxMoves: 1 },
  moves: { draw: { client: false, move: ({ G, playerID }) => void draw(G, Number(playerID)) } },
  playerView: ({ G, playerID }) => viewFor(G, Number(playerID)),
};

const db =
  process.env.STORE === 'postgres' ? new PostgresStore(process.env.DATABASE_URL ?? '', { logging: false }) : undefined;
const port = await freePort();
await Server({ games: [game], db, origins: [] }).run(port);
console.log(`ready at http://127.0.0.1:${port}`);
