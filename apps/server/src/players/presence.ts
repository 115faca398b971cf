import { sql } from 'kysely';
import { Chore } from '../platform/chore.ts';
import type { Platform } from '../platform/platform.ts';
import { newId } from '../platform/storage/ids.ts';
import { ANYWHERE, type Sighting, Whereabouts } from './whereabouts.ts';

/** A node notes itself every two seconds. After this long without that, its sockets count as closed. */
export const NODE_SILENCE_MS = 8000;
const REMEMBERED_MS = 8 * 86_400_000;
const TIDYING_INTERVAL_MS = 3_600_000;

/** In place of a node's id, for a row that stands for a socket yet to come. */
const EXPECTED = '';

type Node = Pick<Platform, 'db' | 'clock' | 'log'>;
type Change = { player_id: string; place: string; left_at: number | null };

/**
 * Who has a socket open, to which match or room, on any node. A row is written when a socket opens or closes and at no
 * other time. It counts only while its node is alive, so the players of a dead node leave with no write.
 */
export class Presence {
  readonly chore: Chore;
  readonly #node: Node;
  readonly #id = newId();
  readonly #open = new Map<string, number>();
  readonly #unwritten = new Map<string, Change>();
  #tidiedAt = 0;

  constructor(node: Node) {
    this.#node = node;
    this.chore = new Chore('presence', node.log, () => this.#write());
  }

  /** Returns the function to call when the socket closes. */
  arrive(player: string, place: string): () => void {
    this.#count(player, place, 1);
    return () => this.#count(player, place, -1);
  }

  /** Counts a player who has come over HTTP as here for a while, or until a socket of theirs says more. */
  async expect(player: string, place: string, forMs: number): Promise<void> {
    await this.written();
    const now = this.#node.clock.now();
    await sql`
      insert into presence select ${player}::text, ${place}::text, ${EXPECTED}::text, ${now + forMs}::bigint
      where not exists (
        select from presence join presence_nodes on id = node
        where player_id = ${player} and place = ${place} and left_at is null and seen_at > ${now - NODE_SILENCE_MS}
      )
      on conflict (player_id, place, node) do update set left_at = excluded.left_at`.execute(this.#node.db);
  }

  /** Resolves once other nodes can read all that this one knows. */
  async written(): Promise<void> {
    if (this.#unwritten.size > 0) await this.chore.run();
  }

  async locate(players: readonly string[], places: readonly string[]): Promise<Whereabouts> {
    const { db, clock } = this.#node;
    if (players.length === 0) return new Whereabouts([], clock.now(), clock.troubleAt);
    await this.written();
    const now = clock.now();
    const { rows } = await sql<Sighting>`
      select player_id as player, place,
        coalesce(left_at, case when node <> ${this.#id} and seen_at < ${now - NODE_SILENCE_MS} then seen_at end) as until
      from presence left join presence_nodes on id = node
      where player_id = any (${players}) and place = any (${[ANYWHERE, ...places]})`.execute(db);
    return new Whereabouts(rows, now, clock.troubleAt);
  }

  async close(): Promise<void> {
    await this.written();
    await this.chore.stop();
  }

  #count(player: string, place: string, step: 1 | -1): void {
    const key = `${player} ${place}`;
    const sockets = (this.#open.get(key) ?? 0) + step;
    if (sockets > 0) this.#open.set(key, sockets);
    else this.#open.delete(key);
    this.#unwritten.set(key, { player_id: player, place, left_at: sockets > 0 ? null : this.#node.clock.now() });
    void this.chore.run();
  }

  async #write(): Promise<void> {
    const { db, clock } = this.#node;
    if (this.#open.size === 0 && this.#unwritten.size === 0) return;
    const changes = new Map(this.#unwritten);
    await sql`
      with changes as (
        select * from json_populate_recordset(null::presence, ${JSON.stringify([...changes.values()])}::text::json)
      ),
      noted as (
        insert into presence select player_id, place, ${this.#id}::text, left_at from changes
        on conflict (player_id, place, node) do update set left_at = excluded.left_at
      ),
      -- Closing the app ends every expectation, and any other socket ends the one for its place.
      met as (
        delete from presence using changes
        where presence.node = ${EXPECTED} and presence.player_id = changes.player_id
        and (presence.place = changes.place or (changes.place = ${ANYWHERE} and changes.left_at is not null))
      )
      insert into presence_nodes values (${this.#id}, ${clock.now()})
      on conflict (id) do update set seen_at = excluded.seen_at`.execute(db);
    for (const [key, change] of changes) if (this.#unwritten.get(key) === change) this.#unwritten.delete(key);
    if (clock.now() - this.#tidiedAt > TIDYING_INTERVAL_MS) await this.#forgetOld();
  }

  async #forgetOld(): Promise<void> {
    this.#tidiedAt = this.#node.clock.now();
    const longAgo = this.#tidiedAt - REMEMBERED_MS;
    await sql`
      with dead as (delete from presence_nodes where seen_at < ${longAgo} returning id)
      delete from presence where left_at < ${longAgo} or node in (select id from dead)`.execute(this.#node.db);
  }
}
