import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { WebSocket } from 'ws';
import { type SteadyMatch, serveManyTables } from '../load/many-tables.ts';
import { SEATS } from '../load/round.ts';

/** About as long as a real match, so that sockets come and go as often. */
const anyLength = () => 40 + Math.floor(Math.random() * 80);

async function seat(url: string, report: (milliseconds: number) => void): Promise<SteadyMatch> {
  const room = randomUUID();
  const length = anyLength();
  const sockets: WebSocket[] = [];
  const sentAt: number[] = [];
  for (let place = 0; place < SEATS; place++) {
    const socket = new WebSocket(`${url}/${room}`).on('message', (data) => {
      const move = JSON.parse(String(data)).moves - 1;
      if (move % SEATS !== place) report(performance.now() - (sentAt[move] ?? Number.NaN));
    });
    await once(socket, 'open');
    sockets.push(socket);
  }
  return {
    get isOver() {
      return sentAt.length === length;
    },
    moveAnyone() {
      const mover = sockets[sentAt.length % SEATS];
      sentAt.push(performance.now());
      mover?.send('{"type":"draw"}');
    },
    leave() {
      for (const socket of sockets) socket.close();
    },
  };
}

serveManyTables(async (url, report) => () => seat(url, report));
