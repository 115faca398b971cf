import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { WebSocket } from 'ws';
import { serveRounds } from '../load/round.ts';
import { seatStandIn } from './table.ts';

serveRounds(({ url }, report) => {
  const room = randomUUID();
  return seatStandIn(async (_seat, saw) => {
    const socket = new WebSocket(`${url}/${room}`);
    socket.on('message', (data) => saw(JSON.parse(String(data)).moves));
    await once(socket, 'open');
    return { draw: () => socket.send('{"type":"draw"}'), leave: () => socket.close() };
  }, report);
});
