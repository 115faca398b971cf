import { type Command, decide, evolveAll, type Game, type Perspectives, seatOfPlayer } from '@ninelives/engine';
import {
  type Annotation,
  type AnnotationOf,
  type Circumstances,
  chainEvents,
  circumstancesOf,
  type LogWriter,
  type MatchEvent,
  NO_CIRCUMSTANCES,
  type Refusal,
  refusal,
} from '@ninelives/events';
import { MAX_EVENTS_FOR_LEAVING, MAX_LOBBY_EVENTS } from '../platform/limits/limits.ts';
import type { Append } from './storage/append-statement.ts';
import { moveKeyOf } from './storage/logs.ts';
import { evolveTable, perspectivesOf, type Table } from './table.ts';

/** These could be repeated for ever, and so make a log costly to read, and too long for a verifier to accept. */
const REFUSED_FROM_SEQ: Partial<Record<Command['type'], number>> = {
  join: MAX_LOBBY_EVENTS,
  'add-bot': MAX_LOBBY_EVENTS,
  leave: MAX_EVENTS_FOR_LEAVING,
};

/** Joining a match that has begun is refused for that reason, however long its log. */
const isOneTooMany = ({ seq, status }: Game, { type }: Command) =>
  seq >= (REFUSED_FROM_SEQ[type] ?? Number.POSITIVE_INFINITY) && (type === 'leave' || status === 'lobby');

type Unplaced<Noted> = Noted extends unknown ? Omit<Noted, 'seq' | 'at'> : never;

/** Commands decided one after another, whose events nobody may see until they are committed together. */
export class Proposal {
  readonly events: MatchEvent[] = [];
  readonly annotations: Annotation[] = [];
  readonly #moveKeys = new Map<number, string>();
  readonly #writer: LogWriter;
  #game: Game;
  #table: Table;
  #hash: string;
  #circumstances: Circumstances;

  constructor(writer: LogWriter, table: Table, hash: string, circumstances = NO_CIRCUMSTANCES) {
    this.#circumstances = circumstances;
    this.#writer = writer;
    this.#game = table.game;
    this.#table = table;
    this.#hash = hash;
  }

  /** The match as it will be if this is committed. */
  get game(): Game {
    return this.#game;
  }

  /** The same, with what each viewer will know if the proposal began with that. */
  get table(): Table {
    const behind = this.#game.seq - this.#table.game.seq;
    if (behind > 0) this.#table = evolveTable(this.#table, this.events.slice(-behind), this.#game);
    return this.#table;
  }

  get perspectives(): Perspectives {
    return perspectivesOf(this.table);
  }

  get circumstances(): Circumstances {
    return this.#circumstances;
  }

  get isEmpty(): boolean {
    return this.events.length === 0 && this.annotations.length === 0;
  }

  /** Notes something beside the log, at its present end. */
  annotate(at: number, fields: Unplaced<Annotation>): void {
    const annotation = { ...fields, seq: this.#game.seq, at };
    this.annotations.push(annotation);
    this.#circumstances = circumstancesOf([annotation], this.#circumstances);
  }

  /** Gives a seat to a bot. The log can only say that its player left, so the true reason goes beside it. */
  replace(at: number, seat: number, reason: AnnotationOf<'replaced'>['reason']): void {
    if (!this.#record({ type: 'leave', at, seat })) this.annotate(at, { type: 'replaced', seat, reason });
  }

  /** Takes a player out of a lobby who has not asked for that. */
  unseat(at: number, player: string, reason: AnnotationOf<'unseated'>['reason']): Refusal | null {
    const seat = seatOfPlayer(this.#game, player);
    if (seat === null) return refusal('no-such-seat');
    const entropy = this.#game.seats[seat]?.entropy ?? undefined;
    const refused = this.#record({ type: 'unseat', at, seat });
    if (!refused) this.annotate(at, { type: 'unseated', player, reason, ...(reason === 'gone' && { entropy }) });
    return refused;
  }

  decide(command: Command): Refusal | null {
    if (isOneTooMany(this.#game, command)) {
      return refusal('rate-limited', 'This match has had too many comings and goings.');
    }
    return this.#record(command);
  }

  #record(command: Command): Refusal | null {
    const outcome = decide(this.#game, command);
    if (outcome.refused) return outcome.refused;
    const events = chainEvents(this.#writer, this.#hash, outcome.events);
    // The seal is the one event that the engine has not folded in already.
    const seal = events.slice(outcome.events.length);
    this.#game = seal.length > 0 ? evolveAll(outcome.game, seal) : outcome.game;
    this.#hash = events.at(-1)?.hash ?? this.#hash;
    this.events.push(...events);
    if (command.type === 'move' && command.id !== undefined) {
      this.#moveKeys.set(this.#game.seq, moveKeyOf(command.seat, command.prompt, command.id));
    }
    return null;
  }

  toAppend(): Append {
    const lines = this.events.map((event) => JSON.stringify(event));
    const { game, events, annotations, circumstances } = this;
    return { game, events, lines, moveKeys: this.#moveKeys, annotations, circumstances };
  }
}
