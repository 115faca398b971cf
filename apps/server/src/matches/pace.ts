// How long a table waits for people. At a slow one, nobody is expected to be at a screen.
import { LOBBY_LIFETIME_MS } from '@ninelives/engine';
import type { Clock } from '@ninelives/events';

const SLOW_TURN_MS = 3_600_000;
const TURNS_IN_A_LOBBY = 7;

/** A socket that closed longer ago than this is not just a page that is reloading. */
export const RELOAD_MS = 3000;
/** With up to 20 seconds to notice a silent socket, a host is replaced within a minute. */
export const PATIENCE_MS = 35_000;

export const needsPresence = ({ turnMs }: Clock): boolean => turnMs < SLOW_TURN_MS;

/** `usualMs`, or a whole turn at a slow table. */
export const atPace = (clock: Clock, usualMs: number): number => (needsPresence(clock) ? usualMs : clock.turnMs);

export const lobbyLifetime = ({ turnMs }: Clock): number => Math.max(LOBBY_LIFETIME_MS, TURNS_IN_A_LOBBY * turnMs);
