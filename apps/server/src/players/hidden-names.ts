import { distinctName, FORMER_PLAYER, type MatchEvent, type Player, withShownNames } from '@ninelives/events';
import { sql } from 'kysely';
import { nodeSubject } from '../platform/bus/bus.ts';
import { Chore } from '../platform/chore.ts';
import type { Platform } from '../platform/platform.ts';
import type { Database } from '../platform/storage/tables.ts';

declare module '../platform/storage/tables.ts' {
  interface Tables {
    /** `revision` goes up whenever the player's name changes, which is how other nodes notice. */
    hidden_names: { player_id: string; revision: number };
  }
}

declare module '../platform/signals.ts' {
  interface SignalArguments {
    /** What is open on this node may be showing a name that has just been hidden. */
    'names-hidden': [];
  }
}

/** Only a nudge to look at the database, which nodes also do without it. */
const NAMES_HIDDEN = nodeSubject('names-hidden');

/** A copy of a name, as a seat or a chat line holds it. A bot has no `player`. */
interface Copy {
  readonly player: string | null;
  readonly name: string;
}

type Node = Pick<Platform, 'db' | 'bus' | 'log' | 'signals'>;

/** The stored half of `HiddenNames.hide`, for a transaction. A trigger brings the list of matches up to date. */
export async function markHidden(db: Database, player: string): Promise<void> {
  await sql`
    insert into hidden_names values (${player}, 1)
    on conflict (player_id) do update set revision = hidden_names.revision + 1`.execute(db);
}

/**
 * The players whose earlier names must not be shown, since a moderator has removed one or they have erased their
 * account. Logs, rooms and disputes hold copies that cannot be edited, so each copy is shown as the present name.
 */
export class HiddenNames {
  readonly #node: Node;
  readonly #chore: Chore;
  #present = new Map<string | null, string>();
  #revisions = 0;
  #unsubscribe = () => {};

  constructor(node: Node) {
    this.#node = node;
    this.#chore = new Chore('hidden names', node.log, () => this.#read());
  }

  async start(): Promise<void> {
    await this.#read();
    this.#unsubscribe = this.#node.bus.subscribe(NAMES_HIDDEN, () => void this.#chore.run());
    this.#chore.start();
  }

  stop(): Promise<void> {
    this.#unsubscribe();
    return this.#chore.stop();
  }

  /** Call it once the player's row has its new name, or is gone. It may be repeated. */
  async hide(player: string): Promise<void> {
    await markHidden(this.#node.db, player);
    this.#node.bus.publish(NAMES_HIDDEN, '');
    await this.#chore.run();
  }

  /** Passes a new name on, if its player's old ones are hidden. */
  async follow({ id }: Player): Promise<void> {
    await this.#chore.run();
    if (this.has(id)) await this.hide(id);
  }

  /** Changes whenever any name to show does. */
  get version(): number {
    return this.#revisions;
  }

  has(player: string): boolean {
    return this.#present.has(player);
  }

  /** One copy, as it may be shown. */
  of(player: string | null, copy: string): string {
    return this.#present.get(player) ?? copy;
  }

  /** The names to lay over those of one table, each told apart from the others there. */
  at(seats: readonly Copy[]): Player[] {
    const taken = seats.filter(({ player }) => !this.#present.has(player)).map(({ name }) => name);
    return [...new Set(seats.map(({ player }) => player))].flatMap((id) => {
      const present = this.#present.get(id);
      if (id === null || present === undefined) return [];
      const name = distinctName(present, taken);
      taken.push(name);
      return { id, name };
    });
  }

  /** A table's seats, or a room's members, as they may be shown. */
  over<Seat extends Copy>(seats: readonly Seat[]): Seat[] {
    const names = this.at(seats);
    return seats.map((seat) => ({ ...seat, name: names.find(({ id }) => id === seat.player)?.name ?? seat.name }));
  }

  /** A log as it may be told. */
  overLog(events: readonly MatchEvent[]): readonly MatchEvent[] {
    return withShownNames(events, this.at(events.filter((event) => event.type === 'joined')));
  }

  async #read(): Promise<void> {
    const { db, signals } = this.#node;
    const { revisions } = await db
      .selectFrom('hidden_names')
      .select(sql<number>`coalesce(sum(revision), 0)::integer`.as('revisions'))
      .executeTakeFirstOrThrow();
    if (revisions === this.#revisions) return;
    const rows = await db
      .selectFrom('hidden_names')
      .leftJoin('players', 'players.id', 'player_id')
      .select(['player_id', 'name'])
      .execute();
    this.#present = new Map(rows.map(({ player_id, name }) => [player_id, name ?? FORMER_PLAYER]));
    this.#revisions = revisions;
    signals.emit('names-hidden');
  }
}
