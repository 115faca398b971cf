import type { PlayedMatch, Player, RoomSettings } from '@ninelives/events';

/** The id and the secret seed of a match to come. Members are shown its commitment before they send entropy. */
export interface Promised {
  id: string;
  seed: string;
}

/** All that a match is made from, so that any node can make it. */
export interface Deal extends Promised {
  settings: RoomSettings;
  host: string;
  seats: (Player & { entropy?: string })[];
  bots: number;
}

export type RoomFact =
  | { type: 'created'; room: string; code: string; owner: string; settings: RoomSettings; next: Promised }
  | { type: 'entered'; player: string; name: string }
  | { type: 'renamed'; player: string; name: string }
  | { type: 'left'; player: string }
  | { type: 'removed'; player: string; by: string }
  | { type: 'wished'; player: string; wish: 'ready' | 'watch' }
  | { type: 'entropy-added'; player: string; entropy: string }
  | { type: 'muted'; player: string; by: string; muted: boolean }
  | { type: 'silenced'; player: string; by: string; silenced: boolean }
  | { type: 'erased'; message: number; by: string }
  | { type: 'configured'; settings: RoomSettings }
  | { type: 'locked'; locked: boolean }
  | { type: 'closed' }
  | { type: 'handed-over'; player: string }
  | { type: 'host-changed'; player: string }
  | { type: 'started'; deal: Deal; next: Promised }
  | { type: 'finished'; match: PlayedMatch }
  | { type: 'ruled'; match: string; isVoid: boolean }
  | { type: 'score-reset' };

/** These never leave the server, since they hold seeds. Clients are sent views. */
export type RoomEvent = RoomFact & { at: number };
