import type { NotedRefusal } from '@ninelives/engine';
import { sql } from 'kysely';
import type { RefusedMove } from '../matches/foundations.ts';
import { Chore } from '../platform/chore.ts';
import type { Platform } from '../platform/platform.ts';
import type { DisputeTables } from './tables.ts';

export const REFUSALS_KEPT_PER_SEAT = 50;
export const REFUSALS_KEPT_MS = 30 * 86_400_000;
const MAX_SEATS_WAITING = 2000;

type Row = DisputeTables['refused_moves'];

/** From when on a seat's refused moves are all there. `refusals` are oldest first; a dispute stops their expiry. */
export function keptSince(refusals: readonly NotedRefusal[], seat: number, firstDisputed: number): number {
  const own = refusals.filter((refused) => refused.seat === seat);
  const crowdedOut = own.length >= REFUSALS_KEPT_PER_SEAT ? (own[0]?.receivedAt ?? 0) : 0;
  return Math.max(crowdedOut, firstDisputed - REFUSALS_KEPT_MS);
}

/** Keeps each seat's latest refused moves. They are written in batches, so that no answer to a move waits for that. */
export class RefusedMoves {
  readonly #node: Platform;
  readonly #writer: Chore;
  /** By seat, so that one seat's flood pushes out nobody else's evidence. */
  #waiting = new Map<string, Row[]>();

  constructor(node: Platform) {
    this.#node = node;
    this.#writer = new Chore('refused moves', node.log, () => this.#write());
  }

  start(): void {
    this.#node.signals.on('refused', (refused) => this.#note(refused));
    this.#writer.start();
  }

  async stop(): Promise<void> {
    await this.#writer.run();
    await this.#writer.stop();
  }

  /** They show hands, so this is only for a match that has ended. */
  async of(match: string): Promise<NotedRefusal[]> {
    await this.#writer.run();
    const rows = await this.#node.db
      .selectFrom('refused_moves')
      .select(['seat', 'prompt', 'move', 'code', 'received_at as receivedAt'])
      .where('match_id', '=', match)
      .orderBy('received_at')
      .orderBy('move_id')
      .execute();
    return rows.map((row) => ({ ...row, move: JSON.parse(row.move) }));
  }

  #note({ game, seat, id, prompt, move, refusal, receivedAt }: RefusedMove): void {
    // Until the deal a seat may yet become someone else's.
    if (game.chancesTaken === 0) return;
    const row = { match_id: game.id, seat, prompt, move_id: id, move: JSON.stringify(move) };
    this.#enqueue({ ...row, code: refusal.code, received_at: receivedAt });
  }

  #enqueue(row: Row): void {
    const key = `${row.match_id}/${row.seat}`;
    const earlier = this.#waiting.get(key);
    if (!earlier && this.#waiting.size >= MAX_SEATS_WAITING) return;
    this.#waiting.set(key, [...(earlier ?? []), row].slice(-REFUSALS_KEPT_PER_SEAT));
  }

  async #write(): Promise<void> {
    const rows = [...this.#waiting.values()].flat();
    if (rows.length === 0) return;
    this.#waiting = new Map();
    const { db, clock } = this.#node;
    try {
      await sql`
        insert into refused_moves
        select * from json_populate_recordset(null::refused_moves, ${JSON.stringify(rows)}::text::json)
        on conflict do nothing`.execute(db);
    } catch (error) {
      for (const row of rows) this.#enqueue(row);
      throw error;
    }
    await sql`
      delete from refused_moves where (match_id, seat, prompt, move_id) in (
        select match_id, seat, prompt, move_id from (
          select *, row_number() over (partition by match_id, seat order by received_at desc) as age
          from refused_moves where match_id = any (${[...new Set(rows.map((row) => row.match_id))]})
        ) ranked where age > ${REFUSALS_KEPT_PER_SEAT}
      )`.execute(db);
    await sql`
      delete from refused_moves where received_at < ${clock.now() - REFUSALS_KEPT_MS}
      and not exists (select from disputes where disputes.match_id = refused_moves.match_id)`.execute(db);
  }
}
