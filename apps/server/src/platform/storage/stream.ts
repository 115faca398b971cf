import { type RawBuilder, sql } from 'kysely';
import type { Database } from './tables.ts';

/** A kind of event stream with no secrets to redact and no hash chain, such as a room's. */
export interface StreamKind<State, Event> {
  /** Its columns are `stream_id`, `seq` and `body`, and the first two are its key. */
  table: string;
  evolve(state: State | null, event: Event): State;
  /** The table with a row for each stream, which is written with each event. */
  list: string;
  rowOf(state: State, seq: number): { id: string; seq: number };
}

/** One node's fold of a stream. It holds committed events only, and may be behind. Make one call at a time. */
export class Stream<State, Event> {
  readonly #db: Database;
  readonly #kind: StreamKind<State, Event>;
  readonly #id: string;
  #state: State | null = null;
  #seq = 0;

  constructor(db: Database, kind: StreamKind<State, Event>, id: string) {
    this.#db = db;
    this.#kind = kind;
    this.#id = id;
  }

  /** Null while the stream has no events. */
  get state(): State | null {
    return this.#state;
  }

  get seq(): number {
    return this.#seq;
  }

  async catchUp(): Promise<void> {
    const { rows } = await sql<{ log: string | null }>`
      select string_agg(body, chr(10) order by seq) as log from ${sql.table(this.#kind.table)}
      where stream_id = ${this.#id} and seq > ${this.#seq}`.execute(this.#db);
    const events: Event[] = rows[0]?.log?.split('\n').map((line) => JSON.parse(line)) ?? [];
    this.#state = this.#after(events);
    this.#seq += events.length;
  }

  /** Commits what `decide` gives. If another node has appended first, it catches up and decides again. */
  async submit(decide: (state: State | null) => readonly Event[]): Promise<void> {
    for (;;) {
      const events = decide(this.#state);
      const state = this.#after(events);
      if (events.length === 0 || state === null) return;
      if (await this.#append(events, state)) {
        this.#state = state;
        this.#seq += events.length;
        return;
      }
      await this.catchUp();
    }
  }

  /** Writes the projection again, from the events. */
  async reproject(): Promise<void> {
    await this.catchUp();
    if (this.#state !== null) await this.#project(this.#state, this.#seq, sql`true`).execute(this.#db);
  }

  /** A statement that brings the stream's row in the list up to date, if `condition` holds. */
  #project(state: State, seq: number, condition: RawBuilder<unknown>): RawBuilder<unknown> {
    const list = sql.table(this.#kind.list);
    const row = this.#kind.rowOf(state, seq);
    const updates = Object.keys(row).map((column) => sql`${sql.id(column)} = ${sql.id('excluded', column)}`);
    return sql`
      insert into ${list}
      select * from jsonb_populate_record(null::${list}, ${JSON.stringify(row)}::text::jsonb) where ${condition}
      on conflict (id) do update set ${sql.join(updates)} where ${list}.seq <= excluded.seq`;
  }

  #after(events: readonly Event[]): State | null {
    return events.reduce<State | null>(this.#kind.evolve, this.#state);
  }

  /** One autocommit statement, so that a frozen node holds no locks. Whoever inserts the first event writes the rest. */
  async #append(events: readonly Event[], state: State): Promise<boolean> {
    const table = sql.table(this.#kind.table);
    const [first, ...rest] = events.map((event) => JSON.stringify(event));
    const hasWon = sql`exists (select from won)`;
    const { rows } = await sql`
      with won as (insert into ${table} values (${this.#id}, ${this.#seq + 1}, ${first}) on conflict do nothing returning 1),
      rest as (
        insert into ${table} select ${this.#id}::text, ${this.#seq + 1}::integer + place, body
        from unnest(${rest}::text[]) with ordinality as bodies (body, place) where ${hasWon}
      ),
      projected as (${this.#project(state, this.#seq + events.length, hasWon)})
      select 1 from won`.execute(this.#db);
    return rows.length > 0;
  }
}

/** Remakes a kind's list from its events. Nodes may run meanwhile. `damaged` is told of each stream that it skips. */
export async function rebuildList<State, Event>(
  db: Database,
  kind: StreamKind<State, Event>,
  damaged: (id: string) => void,
): Promise<void> {
  const [table, list] = [sql.table(kind.table), sql.table(kind.list)];
  await sql`
    delete from ${list}
    where not exists (select from ${table} as stored where stream_id = id and stored.seq = ${list}.seq)`.execute(db);
  const { rows } = await sql<{ id: string }>`select stream_id as id from ${table} where seq = 1`.execute(db);
  for (const { id } of rows) {
    try {
      await new Stream(db, kind, id).reproject();
    } catch (error) {
      if (!(error instanceof SyntaxError)) throw error;
      damaged(id);
    }
  }
}
