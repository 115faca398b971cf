// The durable floor: the least that a server can do and still commit two chained events before it shows a move.
import { createHmac, randomBytes } from 'node:crypto';
import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import { setImmediate as nextTurn } from 'node:timers/promises';
import pg from 'pg';
import { type WebSocket, WebSocketServer } from 'ws';
import { draw, newGame, type StandIn, viewFor } from './game.ts';

interface Room {
  id: string;
  game: StandIn;
  sockets: WebSocket[];
  seq: number;
  hash: string;
}

const db = new pg.Client(process.env.DATABASE_URL);
await db.connect();
await db.query('create table events (match text collate "C", seq integer, body text, primary key (match, seq))');

const key = randomBytes(32);
const rooms = new Map<string, Room>();
const rows: [match: string, seq: number, body: string][] = [];
const moved: Room[] = [];
let isFlushing = false;

function record(room: Room, fields: object): void {
  const event = { seq: ++room.seq, at: Date.now(), ...fields };
  room.hash = createHmac('sha256', key).update(room.hash, 'hex').update(JSON.stringify(event)).digest('hex');
  rows.push([room.id, room.seq, JSON.stringify({ ...event, hash: room.hash })]);
}

async function flush(): Promise<void> {
  isFlushing = true;
  while (moved.length > 0) {
    await nextTurn();
    const [batch, committing] = [rows.splice(0), moved.splice(0)];
    const columns = [0, 1, 2].map((column) => batch.map((row) => row[column]));
    await db.query('insert into events select * from unnest($1::text[], $2::integer[], $3::text[])', columns);
    for (const { sockets, game, seq } of committing) {
      for (const [seat, socket] of sockets.entries())
        socket.send(JSON.stringify({ moves: seq / 2, ...viewFor(game, seat) }));
    }
  }
  isFlushing = false;
}

const server = new WebSocketServer({ host: '127.0.0.1', port: 0 });
server.on('connection', (socket, { url: id = '' }) => {
  const room = rooms.get(id) ?? { id, game: newGame(), sockets: [], seq: 0, hash: '' };
  rooms.set(id, room);
  const seat = room.sockets.push(socket) - 1;
  socket.on('close', () => rooms.delete(id));
  socket.on('message', (data) => {
    record(room, { type: 'drew', seat, card: draw(room.game, seat), move: JSON.parse(String(data)) });
    record(room, { type: 'advanced', seat: (seat + 1) % room.sockets.length });
    moved.push(room);
    if (!isFlushing) void flush();
  });
});
await once(server, 'listening');
console.log(`ready at ws://127.0.0.1:${(server.address() as AddressInfo).port}`);
