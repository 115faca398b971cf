import { Client } from '@colyseus/sdk';
import { serveRounds } from '../load/round.ts';
import { seatStandIn } from '../stand-in/table.ts';

serveRounds(({ url }, report) => {
  const client = new Client(url);
  let roomId: string | undefined;
  return seatStandIn(async (_seat, saw) => {
    const room = await (roomId ? client.joinById(roomId) : client.create('stand-in'));
    roomId = room.roomId;
    await new Promise((resolve) => room.onStateChange.once(resolve));
    room.onStateChange((state: { moves: number }) => saw(state.moves));
    return { draw: () => room.send('draw'), leave: () => room.leave() };
  }, report);
});
