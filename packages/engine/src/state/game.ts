import type {
  BotLevel,
  Card,
  Clock,
  Direction,
  EditionId,
  EventOf,
  LaidOut,
  Pending,
  Prompt,
  PromptKind,
  Ruleset,
  Slot,
  Status,
  Visibility,
} from '@ninelives/events';
import { rulesetOf } from '../editions/ruleset.ts';
import { type Hunches, NO_HUNCHES } from '../knowledge/clues.ts';

export interface Seat {
  readonly name: string;
  /** Null for a bot. */
  readonly player: string | null;
  readonly level: BotLevel | null;
  readonly entropy: string | null;
  readonly away: boolean;
  /** How many of its `turn` prompts in a row ran out. */
  readonly missedTurns: number;
}

/** A match as one viewer knows it. The whole state is the one with a seed and no null card. */
export interface Game {
  readonly id: string;
  readonly format: number;
  readonly rules: number;
  readonly edition: EditionId;
  readonly ruleset: Ruleset;
  readonly capacity: number;
  readonly clock: Clock;
  readonly visibility: Visibility;
  readonly host: string | null;
  readonly commitment: string;
  readonly seed: string | null;
  readonly createdAt: number;

  readonly seq: number;
  readonly at: number;
  readonly status: Status;
  readonly seats: readonly Seat[];
  readonly hands: readonly (readonly Slot[])[];
  /** Index 0 is the top. */
  readonly drawPile: readonly Slot[];
  /** Cards that lie face up somewhere in the draw pile. */
  readonly faceUp: readonly Card[];
  /** What a short deck has left out of the match. */
  readonly putAway: readonly Slot[];
  /** Cards that lie face up before a seat: the kitten that it died of. */
  readonly laidOut: readonly LaidOut[];
  /** What the viewer can tell of the cards that are null above. Ask it through `knowledge/`. */
  readonly hunches: Hunches;
  /** The top card is the last. */
  readonly discard: readonly Card[];
  /** In the order in which they died. */
  readonly dead: readonly number[];
  readonly turn: number;
  readonly direction: Direction;
  readonly owed: number;
  readonly attacked: boolean;
  readonly winner: number | null;

  readonly prompt: Prompt | null;
  readonly promptsOpened: number;
  readonly askedAt: number;
  /** Seats that have answered the open prompt. */
  readonly answered: readonly number[];
  readonly pending: Pending | null;
  /** The seat that played the last card of the action under way. */
  readonly lastPlayer: number;
  /** Kittens on the table: drawn or revived, and not hidden yet. */
  readonly kittens: number;
  /** Which kittens those are, in the order in which they are hidden: the drawn one first. */
  readonly toHide: readonly Card[];
  /** Seats that have answered this kitten's Clairvoyance window, and those of them that will see it hidden. */
  readonly consulted: readonly number[];
  readonly watchers: readonly number[];
  /** Deals, shuffles and steals so far. */
  readonly chancesTaken: number;
}

export const initialGame = (created: EventOf<'created'>): Game => ({
  id: created.match,
  format: created.format,
  rules: created.rules,
  edition: created.edition,
  ruleset: rulesetOf(created),
  capacity: created.seats,
  clock: created.clock,
  visibility: created.visibility,
  host: created.host,
  commitment: created.commitment,
  seed: created.seed ?? null,
  createdAt: created.at,
  seq: created.seq,
  at: created.at,
  status: 'lobby',
  seats: [],
  hands: [],
  drawPile: [],
  faceUp: [],
  putAway: [],
  laidOut: [],
  hunches: NO_HUNCHES,
  discard: [],
  dead: [],
  turn: 0,
  direction: 1,
  owed: 0,
  attacked: false,
  winner: null,
  prompt: null,
  promptsOpened: 0,
  askedAt: created.at,
  answered: [],
  pending: null,
  lastPlayer: 0,
  kittens: 0,
  toHide: [],
  consulted: [],
  watchers: [],
  chancesTaken: 0,
});

export const hasEnded = ({ status }: Pick<Game, 'status'>): boolean => status === 'finished' || status === 'cancelled';

/** Whether the action would be cancelled if no more Nopes came. Each Nope undoes the one before it. */
export const isNoped = (pending: Pending | null): boolean => pending !== null && pending.nopes % 2 === 1;

/** Whether a prompt belongs to the action under way. Any other ends it. */
export const CONTINUES_ACTION: Readonly<Record<PromptKind, boolean>> = {
  nope: true,
  give: true,
  dig: true,
  alter: true,
  turn: false,
  kitten: false,
  clairvoyance: false,
  hide: false,
};

/** Thrown by the fold when an event cannot follow the state before it, as in a damaged log. */
export class ImpossibleEvent extends Error {}
