import type { PlayedMatch, RoomMember, RoomSettings } from '@ninelives/events';
import type { Deal, Promised, RoomEvent } from './events.ts';

export interface Member {
  readonly player: string;
  /** As the player gave it, and as the room shows it. */
  readonly ownName: string;
  readonly name: string;
  readonly wish: RoomMember['wish'];
  /** How many of the room's latest matches they have been dealt into, with no break. */
  readonly streak: number;
}

export interface RoomState {
  readonly id: string;
  readonly code: string;
  readonly owner: string;
  readonly host: string;
  readonly locked: boolean;
  /** By a moderator, for good. */
  readonly closed: boolean;
  readonly settings: RoomSettings;
  readonly members: readonly Member[];
  readonly removed: readonly string[];
  readonly silenced: readonly string[];
  /** For each player, those whose chat they hide. */
  readonly mutes: Readonly<Record<string, readonly string[]>>;
  readonly match: Deal | null;
  readonly next: Promised;
  /** By player, for `next`. */
  readonly entropies: Readonly<Record<string, string>>;
  /** This evening's. */
  readonly played: readonly PlayedMatch[];
  readonly usedAt: number;
}

export const memberOf = ({ members }: RoomState, player: string | null): Member | undefined =>
  members.find((member) => member.player === player);

export const isPlaying = ({ match }: RoomState, player: string | null): boolean =>
  match?.seats.some(({ id }) => id === player) ?? false;

export const initialRoom = (created: Extract<RoomEvent, { type: 'created' }>): RoomState => ({
  id: created.room,
  code: created.code,
  owner: created.owner,
  host: created.owner,
  locked: false,
  closed: false,
  settings: created.settings,
  members: [],
  removed: [],
  silenced: [],
  mutes: {},
  match: null,
  next: created.next,
  entropies: {},
  played: [],
  usedAt: created.at,
});
