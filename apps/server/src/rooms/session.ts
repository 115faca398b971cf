import { type ChatMessage, idSchema, type Player } from '@ninelives/events';
import type { FastifyRequest } from 'fastify';
import type { WebSocket } from 'ws';
import { Listener } from '../players/listener.ts';
import { chatFor } from './chat/messages.ts';
import { type Snapshot, viewFor } from './live-room.ts';
import type { RoomServices } from './services.ts';

/** A room's socket. It is sent the room whenever that changes, so a new socket needs nothing to resume from. */
export class RoomSession extends Listener {
  readonly #services: RoomServices;
  readonly #roomId: string;
  #sentRoom = '';
  /** The name under which each message was sent. One whose name changes is dropped and sent again. */
  #sentChat: ReadonlyMap<number, string> | null = null;

  constructor(services: RoomServices, socket: WebSocket, request: FastifyRequest<{ Params: { id: string } }>) {
    super(services, socket, request);
    this.#services = services;
    this.#roomId = request.params.id;
    if (!idSchema.safeParse(this.#roomId).success) this.connection.close('not-found');
  }

  protected async welcome(account: Player | null): Promise<void> {
    const { rooms, presence } = this.#services;
    const [id, player] = [this.#roomId, account?.id ?? null];
    const room = rooms.get(id);
    const { state } = room.snapshot ?? (await room.refresh());
    if (!state.members.some((member) => member.player === player) && !this.claim('spectators', id)) return;

    if (player !== null) {
      const tellOthers = () => void presence.written().then(() => rooms.nudge(id));
      this.untilClosed(presence.arrive(player, id));
      this.untilClosed(tellOthers);
      tellOthers();
    }
    const show = (snapshot: Snapshot) => this.#show(snapshot, player);
    await room.refresh();
    room.watchers.add(show);
    this.untilClosed(() => room.watchers.delete(show));
    if (room.snapshot) show(room.snapshot);
  }

  #show(snapshot: Snapshot, player: string | null): void {
    const frame = JSON.stringify({ type: 'room', room: viewFor(snapshot, player) });
    if (frame !== this.#sentRoom) this.connection.sendText(frame);
    this.#sentRoom = frame;
    this.#showChat(chatFor(player, snapshot.state, snapshot.chat));
  }

  #showChat(readable: readonly ChatMessage[]): void {
    const [sent, names] = [this.#sentChat, new Map(readable.map(({ id, name }) => [id, name]))];
    const messages = readable.filter(({ id, name }) => sent?.get(id) !== name);
    const dropped = [...(sent ?? [])].flatMap(([id, name]) => (names.get(id) === name ? [] : id));
    if (!sent || messages.length > 0 || dropped.length > 0) this.connection.send({ type: 'chat', messages, dropped });
    this.#sentChat = names;
  }
}
