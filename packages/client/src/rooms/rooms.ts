import type { ChatMessage, ChatReport, NewRoom, Room, RoomCommand, RoomSummary } from '@ninelives/events';
import { route } from '../http/http.ts';
import type { ClientParts } from '../parts.ts';
import { randomHex } from '../random.ts';
import { entropyToSend } from '../records/entropy.ts';
import { LiveRoom } from './live-room.ts';

/** Rooms and their chat. Every call but `create` is safe to repeat, and is repeated if a node fails. */
export class Rooms {
  readonly #parts: ClientParts;

  constructor(parts: ClientParts) {
    this.#parts = parts;
  }

  get #http() {
    return this.#parts.http;
  }

  /** The caller is its host and first member. */
  create(settings: NewRoom): Promise<Room> {
    return this.#http.json('POST', '/api/rooms', { body: settings });
  }

  /** Public rooms that someone is in. */
  async open(): Promise<RoomSummary[]> {
    return (await this.#http.json<{ rooms: RoomSummary[] }>('GET', '/api/rooms')).rooms;
  }

  /** The id of the room with this code, however it is spaced or capitalised. */
  async find(code: string): Promise<string> {
    return (await this.#http.json<{ id: string }>('GET', route`/api/room-codes/${code}`)).id;
  }

  get(room: string): Promise<Room> {
    return this.#http.json('GET', route`/api/rooms/${room}`);
  }

  /** Follows a room and its chat. A member is here for as long as it is open. */
  connect(room: string): LiveRoom {
    return new LiveRoom(room, this.#parts, (seen) =>
      this.#withEntropy(seen, async (entropy) =>
        entropy ? this.send(room, { type: 'entropy', match: seen.next.id, entropy }) : seen,
      ),
    );
  }

  /** Resolves with the room after the command. */
  send(room: string, command: RoomCommand): Promise<Room> {
    return this.#http.json('POST', route`/api/rooms/${room}/commands`, { body: command, repeatable: true });
  }

  enter(room: string): Promise<Room> {
    return this.send(room, { type: 'enter' });
  }

  /** "Play again": notes the next match's commitment, and then sends fresh entropy for it. */
  ready(room: Room): Promise<Room> {
    return this.#withEntropy(room, (entropy) => this.send(room.id, { type: 'ready', match: room.next.id, entropy }));
  }

  start({ id, next }: Room): Promise<Room> {
    return this.send(id, { type: 'start', match: next.id });
  }

  say(room: string, text: string): Promise<ChatMessage> {
    const body = { text, key: randomHex(8) };
    return this.#http.json('POST', route`/api/rooms/${room}/chat`, { body, repeatable: true });
  }

  async chat(room: string): Promise<ChatMessage[]> {
    return (await this.#http.json<{ messages: ChatMessage[] }>('GET', route`/api/rooms/${room}/chat`)).messages;
  }

  /** For its author or the host. */
  async erase(room: string, message: number): Promise<void> {
    await this.#http.text('DELETE', route`/api/rooms/${room}/chat/${message}`, { repeatable: true });
  }

  async report(room: string, message: number, reason?: string): Promise<void> {
    const call = { body: { reason }, repeatable: true };
    await this.#http.text('POST', route`/api/rooms/${room}/chat/${message}/reports`, call);
  }

  /** For moderators: the reports that are open, the oldest first. */
  async reports(): Promise<ChatReport[]> {
    return (await this.#http.json<{ reports: ChatReport[] }>('GET', '/api/chat-reports')).reports;
  }

  async closeReport(report: string): Promise<void> {
    await this.#http.text('DELETE', route`/api/chat-reports/${report}`, { repeatable: true });
  }

  async #withEntropy({ next, you }: Room, send: (entropy: string | undefined) => Promise<Room>): Promise<Room> {
    const { records } = this.#parts;
    const own = entropyToSend(records, next, you);
    const after = await send(own?.entropy);
    // Left unset, it counts as taken if the player is dealt in.
    if (own && after.you.entropy === own.entropy)
      records.updateAs(own.player, next.id, () => ({ entropyTaken: undefined }));
    return after;
  }
}
