import type { NewRoom, Player, RoomCommand } from '@ninelives/events';
import { sql } from 'kysely';
import type { MatchServices } from '../matches/services.ts';
import { ApiError } from '../platform/api-error.ts';
import { nodeSubject } from '../platform/bus/bus.ts';
import { codeOf } from '../platform/errors.ts';
import { MAX_ROOM_EVENTS } from '../platform/limits/limits.ts';
import { requireNewMatches } from '../platform/new-matches.ts';
import { isOutage } from '../platform/storage/errors.ts';
import { newId } from '../platform/storage/ids.ts';
import { newCode } from './codes.ts';
import { following, obeying } from './decide.ts';
import { LiveRoom, placesOf, type Snapshot } from './live-room.ts';
import { STEPPING_OUT_MS } from './moment.ts';
import { settingsProblem, withDefaults } from './settings.ts';
import { memberOf } from './state.ts';
import { roomStream } from './storage.ts';

const IDLE_MS = 60_000;
const UNIQUE_VIOLATION = '23505';

/** Only a nudge to look at the database, which nodes also do without it. */
const subjectOf = (room: string) => nodeSubject(`room.${room}`);

interface Entry {
  room: LiveRoom;
  usedAt: number;
  unsubscribe(): void;
}

/** The rooms that this node has in memory. No node owns one: any node may load any. */
export class Rooms {
  readonly #node: MatchServices;
  readonly #cached = new Map<string, Entry>();

  constructor(node: MatchServices) {
    this.#node = node;
    node.signals.on('names-hidden', () => void this.#refreshWatched());
  }

  get(id: string): LiveRoom {
    const { bus } = this.#node;
    const entry = this.#cached.get(id) ?? {
      room: new LiveRoom(this.#node, id, () => bus.publish(subjectOf(id), '')),
      usedAt: 0,
      unsubscribe: bus.subscribe(subjectOf(id), () => this.#refreshIfWatched(id)),
    };
    this.#cached.set(id, entry);
    entry.usedAt = performance.now();
    return entry.room;
  }

  /** Has every node look at a room again, after a change that is none of its events. */
  nudge(id: string): void {
    this.#node.bus.publish(subjectOf(id), '');
    void this.#refreshIfWatched(id);
  }

  async create(owner: Player, chosen: NewRoom): Promise<Snapshot> {
    const { db, clock, presence, newSeed } = this.#node;
    const settings = withDefaults(chosen);
    const problem = settingsProblem(settings);
    if (problem) throw new ApiError('bad-request', problem);
    requireNewMatches(this.#node);

    const [room, at] = [newId(), clock.now()];
    try {
      await roomStream(db, room).submit(() => [
        {
          type: 'created',
          at,
          room,
          code: newCode(),
          owner: owner.id,
          settings,
          next: { id: newId(), seed: newSeed() },
        },
        { type: 'entered', at, player: owner.id, name: owner.name },
      ]);
    } catch (error) {
      if (codeOf(error) === UNIQUE_VIOLATION) return this.create(owner, chosen);
      throw error;
    }
    await presence.expect(owner.id, room, STEPPING_OUT_MS);
    return this.get(room).refresh();
  }

  async obey(id: string, actor: Player, command: RoomCommand): Promise<Snapshot> {
    const room = this.get(id);
    const { shared, state } = room.snapshot ?? (await room.refresh());
    if (shared.seq >= MAX_ROOM_EVENTS) throw new ApiError('rate-limited', 'This room is worn out. Make a new one.');
    // A client sends entropy by itself, and that may arrive after its page has closed.
    const isSignOfLife = command.type === 'enter' || (command.type !== 'entropy' && memberOf(state, actor.id));
    if (isSignOfLife) await this.#node.presence.expect(actor.id, id, STEPPING_OUT_MS);
    return room.submit(actor.id, [following(actor), obeying(actor, command)]);
  }

  /** The bus may lose a nudge, and time passes without one. So a few queries look at all the watched rooms at once. */
  async review(): Promise<void> {
    this.#forgetIdle();
    const watched = [...this.#cached.values()].flatMap(({ room }) =>
      room.watchers.size > 0 && room.snapshot ? { room, ...room.snapshot } : [],
    );
    if (watched.length === 0) return;
    const players = watched.flatMap(({ state }) => state.members.map(({ player }) => player));
    const whereabouts = await this.#node.presence.locate(
      players,
      watched.flatMap(({ state }) => placesOf(state)),
    );
    const behind = await this.#findBehind(watched);
    for (const { room, state } of watched) {
      if (behind.has(state.id) || room.isOutdatedBy(whereabouts)) await this.#refreshIfWatched(state.id);
    }
  }

  async close(): Promise<void> {
    const entries = [...this.#cached.values()];
    this.#cached.clear();
    for (const { unsubscribe } of entries) unsubscribe();
    await Promise.all(entries.map(({ room }) => room.settled()));
  }

  /** Those with newer events or chat, a match that is not running, or a ruling that they do not show. */
  async #findBehind(snapshots: readonly Snapshot[]): Promise<Set<string>> {
    const held = snapshots.map(({ state: { id, match, played }, shared: { seq }, chat }) => ({
      ...{ id, seq, match: match?.id, chat: chat.at(-1)?.number ?? 0 },
      counted: played.flatMap((one) => (one.outcome === 'counted' ? one.id : [])),
      voided: played.flatMap((one) => (one.outcome === 'void' ? one.id : [])),
    }));
    const { rows } = await sql<{ id: string }>`
      with voids as (select coalesce(array_agg(match_id::text collate "default"), '{}') as ids from void_matches)
      select held.id from voids, json_to_recordset(${JSON.stringify(held)}::text::json)
        as held (id text, seq integer, match text, chat integer, counted text[], voided text[])
      where exists (select from room_events where stream_id = held.id and room_events.seq > held.seq)
        or exists (select from chat where room_id = held.id and number > held.chat)
        or (match is not null and not exists (select from matches where matches.id = match and status = 'playing'))
        or counted && ids or not voided <@ ids`.execute(this.#node.db);
    return new Set(rows.map(({ id }) => id));
  }

  async #refreshWatched(): Promise<void> {
    for (const id of [...this.#cached.keys()]) await this.#refreshIfWatched(id);
  }

  async #refreshIfWatched(id: string): Promise<void> {
    const room = this.#cached.get(id)?.room;
    if (!room || room.watchers.size === 0) return;
    await room.refresh().catch((error) => {
      if (!isOutage(error)) this.#node.log.error({ err: error, room: id }, 'A room could not go on');
    });
  }

  #forgetIdle(): void {
    const now = performance.now();
    for (const [id, entry] of this.#cached) {
      if (entry.room.watchers.size > 0) entry.usedAt = now;
      // A room that never loaded most likely does not exist, so it is forgotten sooner.
      if (now - entry.usedAt <= (entry.room.snapshot ? IDLE_MS : IDLE_MS / 10)) continue;
      this.#cached.delete(id);
      entry.unsubscribe();
    }
  }
}
