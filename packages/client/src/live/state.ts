import { evolveAll, fold, type Game, isFromNewerVersion, viewOf } from '@ninelives/engine';
import {
  type Circumstances,
  type MatchEvent,
  type Player,
  REFUSALS,
  type View,
  withShownNames,
} from '@ninelives/events';
import type { PlayerVerification } from '../audit/notices.ts';
import { NineLivesError } from '../errors.ts';

/** A snapshot of a live match. It is replaced whenever anything changes, and never changed in place. */
export interface MatchState {
  readonly connection: 'connecting' | 'open' | 'reconnecting' | 'closed';
  /** Why the connection is closed, unless `close` did it. */
  readonly error: NineLivesError | null;
  /** Null for a spectator. */
  readonly seat: number | null;
  /** Names that have replaced those in the log. `events`, `game` and `view` have them already. */
  readonly names: readonly Player[];
  /** All of them so far, as this seat may see them. */
  readonly events: readonly MatchEvent[];
  /** The events that have just happened. Empty after catching up. */
  readonly latest: readonly MatchEvent[];
  /** The fold of `events`. This and `view` are null until the first of them arrive. */
  readonly game: Game | null;
  readonly view: View | null;
  /** What is stored beside the log: a pause, votes, the room, an early end. */
  readonly circumstances: Circumstances;
  /** The rematch that is on offer, and from which seat. */
  readonly rematch: { match: string; seat: number } | null;
  /** For a player, soon after the end: whether the log is sound and agrees with their record. A lie may show sooner. */
  readonly verification: PlayerVerification | null;
}

export const NOTHING_KNOWN = { seat: null, events: [], latest: [], game: null, view: null } as const;

export const seqOf = ({ events }: MatchState): number => events.length;

/** The state with `fresh` folded in, as `seat` sees it. */
export function advance(state: MatchState, seat: number | null, fresh: readonly MatchEvent[]): MatchState {
  if (fresh.length === 0 && seat === state.seat) return { ...state, connection: 'open', latest: [] };
  const [first] = fresh;
  if (first?.type === 'created' && isFromNewerVersion(first)) {
    throw new NineLivesError('newer-version', REFUSALS['newer-version']);
  }
  const game = state.game ? evolveAll(state.game, fresh) : fold(fresh);
  const heldSeat = seat !== null && seat in game.seats ? seat : null;
  return {
    ...state,
    connection: 'open',
    seat: heldSeat,
    events: [...state.events, ...fresh],
    latest: state.connection === 'open' ? fresh : [],
    game,
    view: viewOf(game, heldSeat),
  };
}

/** The same state with these names as well, folded again from the events as they were signed. */
export function renamed(state: MatchState, signed: readonly MatchEvent[], news: readonly Player[]): MatchState {
  const names = [...news, ...state.names.filter((known) => !news.some(({ id }) => id === known.id))];
  if (signed.length === 0) return { ...state, names };
  const { events, game, view } = advance({ ...state, ...NOTHING_KNOWN }, state.seat, withShownNames(signed, names));
  return { ...state, names, events, game, view, latest: [] };
}
