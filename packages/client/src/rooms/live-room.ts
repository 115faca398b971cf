import type { ChatMessage, Room, RoomFrame } from '@ninelives/events';
import { route } from '../http/http.ts';
import { type ConnectionState, Followed } from '../live/followed.ts';
import type { ClientParts } from '../parts.ts';

interface Known {
  /** Null until it first arrives. */
  readonly room: Room | null;
  /** The latest messages that the viewer may read, the oldest first. */
  readonly chat: readonly ChatMessage[];
}

/** A snapshot of a room. It is replaced whenever anything changes, and never changed in place. */
export type RoomState = Known & ConnectionState;

/** A room as it happens. Get one from `client.rooms.connect`. */
export class LiveRoom extends Followed<RoomFrame, Known> {
  readonly id: string;
  readonly #sendEntropy: (room: Room) => Promise<unknown>;
  /** A new socket's room waits for the whole chat that follows it, so that old messages do not seem to have just come. */
  #roomAwaitingChat: Room | null = null;
  #entropySentFor: string | null = null;

  constructor(id: string, parts: ClientParts, sendEntropy: (room: Room) => Promise<unknown>) {
    super(route`/api/rooms/${id}/ws`, parts, { room: null, chat: [] });
    this.id = id;
    this.#sendEntropy = sendEntropy;
  }

  protected receive(frame: RoomFrame): void {
    const { connection, room, chat } = this.getState();
    if (frame.type === 'room') {
      if (connection === 'open') this.publish({ room: frame.room });
      else this.#roomAwaitingChat = frame.room;
      this.#addEntropy(frame.room);
    } else if (frame.type === 'chat') {
      const kept = this.#roomAwaitingChat ? [] : chat.filter(({ id }) => !frame.dropped.includes(id));
      const known = {
        room: this.#roomAwaitingChat ?? room,
        chat: [...kept, ...frame.messages].sort((one, other) => one.id - other.id),
      };
      this.#roomAwaitingChat = null;
      this.publish(known);
    }
  }

  /** Whoever enters a room is ready without having said so, and should still have a hand in the deal. */
  #addEntropy(room: Room): void {
    if (room.you.status !== 'member' || room.you.entropy !== null || this.#entropySentFor === room.next.id) return;
    this.#entropySentFor = room.next.id;
    this.#sendEntropy(room).catch(() => {
      this.#entropySentFor = null;
    });
  }
}
