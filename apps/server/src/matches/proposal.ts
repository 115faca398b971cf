import { type Command, decide, evolveAll, evolvePerspectives, type Game, type Perspectives } from '@ninelives/engine';
import { chainEvents, type LogWriter, type MatchEvent, type Refusal, refusal } from '@ninelives/events';
import { MAX_EVENTS_FOR_LEAVING, MAX_LOBBY_EVENTS } from '../platform/limits/limits.ts';
import type { Append } from './storage/append-statement.ts';
import { moveKeyOf } from './storage/logs.ts';

/** These could be repeated for ever, and so make a log costly to read, and too long for a verifier to accept. */
const REFUSED_FROM_SEQ: Partial<Record<Command['type'], number>> = {
  join: MAX_LOBBY_EVENTS,
  'add-bot': MAX_LOBBY_EVENTS,
  leave: MAX_EVENTS_FOR_LEAVING,
};

/** Joining a match that has begun is refused for that reason, however long its log. */
const isOneTooMany = ({ seq, status }: Game, { type }: Command) =>
  seq >= (REFUSED_FROM_SEQ[type] ?? Number.POSITIVE_INFINITY) && (type === 'leave' || status === 'lobby');

/** Commands decided one after another, whose events nobody may see until they are committed together. */
export class Proposal {
  readonly events: MatchEvent[] = [];
  readonly #moveKeys = new Map<number, string>();
  readonly #writer: LogWriter;
  #game: Game;
  #table: Perspectives;
  #hash: string;

  constructor(writer: LogWriter, table: Perspectives, hash: string) {
    this.#writer = writer;
    this.#game = table.game;
    this.#table = table;
    this.#hash = hash;
  }

  /** The match as it will be if this is committed. */
  get game(): Game {
    return this.#game;
  }

  /** The same with what each viewer will know, which is folded only when it is asked for. */
  get table(): Perspectives {
    const behind = this.#game.seq - this.#table.game.seq;
    if (behind > 0) this.#table = evolvePerspectives(this.#table, this.events.slice(-behind), this.#game);
    return this.#table;
  }

  decide(command: Command): Refusal | null {
    if (isOneTooMany(this.#game, command)) {
      return refusal('rate-limited', 'This match has had too many comings and goings.');
    }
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
    return { game: this.#game, events: this.events, lines, moveKeys: this.#moveKeys };
  }
}
