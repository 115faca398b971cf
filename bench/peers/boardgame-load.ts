import { randomUUID } from 'node:crypto';
import { io } from 'socket.io-client';
import { SEATS, serveRounds } from '../load/round.ts';
import { seatStandIn } from '../stand-in/table.ts';

serveRounds(({ url }, report) => {
  const match = randomUUID();
  return seatStandIn(async (seat, saw) => {
    const playerID = String(seat);
    const socket = io(`${url}/stand-in`, { forceNew: true, transports: ['websocket'] });
    let stateID = 0;
    socket.on('update', (_match, state: { _stateID: number }) => {
      stateID = state._stateID;
      saw(stateID);
    });
    socket.emit('sync', match, playerID, undefined, SEATS);
    await new Promise((resolve) => socket.once('matchData', resolve));
    const action = { type: 'MAKE_MOVE', payload: { type: 'draw', args: [], playerID } };
    return { draw: () => socket.emit('update', action, stateID, match, playerID), leave: () => socket.close() };
  }, report);
});
