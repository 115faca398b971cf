import { type Client, Room, Server } from '@colyseus/core';
import { StateView, schema } from '@colyseus/schema';
import { WebSocketTransport } from '@colyseus/ws-transport';
import { freePort } from '../../apps/server/test/services/local.ts';
import { SEATS } from '../load/round.ts';
import { draw, newGame } from '../stand-in/game.ts';

const Seat = schema({ cards: 'uint8', hand: { array: 'uint8', view: true } });
const State = schema({ moves: 'uint16', seats: [Seat] });

class StandInRoom extends Room {
  override maxClients = SEATS;
  override state = new State({ moves: 0 });
  readonly #game = newGame();

  override onCreate(): void {
    this.patchRate = null;
    this.onMessage('draw', (client) => {
      const seat = this.state.seats[this.state.moves % SEATS];
      if (!seat || client !== this.clients[this.state.moves % SEATS]) return;
      seat.hand.push(draw(this.#game, this.state.moves % SEATS));
      seat.cards++;
      this.state.moves++;
      this.broadcastPatch();
    });
  }

  override onJoin(client: Client): void {
    const seat = new Seat({ cards: 0 });
    this.state.seats.push(seat);
    client.view = new StateView();
    client.view.add(seat);
  }
}

const server = new Server({ transport: new WebSocketTransport(), greet: false });
server.define('stand-in', StandInRoom);
const port = await freePort();
await server.listen(port, '127.0.0.1');
console.log(`ready at http://127.0.0.1:${port}`);
