// Every bound that a node puts on its clients. Those on text and pages are part of the schemas, in packages/events.
import { CHAT_LIMIT } from '@ninelives/events';

const MINUTE_MS = 60_000;
const HOUR_MS = 60 * MINUTE_MS;

export interface Rate {
  max: number;
  timeWindow: number;
}

export const MAX_FRAME_BYTES = 4 * 1024;
export const MAX_BODY_BYTES = 16 * 1024;
/** Unsent bytes at which a socket is cut, to resume later. */
export const MAX_BACKLOG_BYTES = 1024 * 1024;

/** Joining and leaving could go on for ever. They stop at these lengths of log, in a lobby and in play. */
export const MAX_LOBBY_EVENTS = 1000;
export const MAX_EVENTS_FOR_LEAVING = 10_000;
/** A room is loaded whole. This is some 2,000 matches of ten. */
export const MAX_ROOM_EVENTS = 50_000;
/** Devices that a recovery code has signed in. One more signs out the oldest. */
export const MAX_EXTRA_TOKENS = 20;

export const REQUEST_TIMEOUT_MS = 30_000;
export const HELLO_TIMEOUT_MS = 10_000;
/** A peer that has not answered one ping by the next is gone. */
export const PING_INTERVAL_MS = 30_000;
/** The same in a lobby or a room, where others need to know who is there. */
export const WAITING_PING_INTERVAL_MS = 10_000;
/** How long a peer may take to answer a close. */
export const CLOSE_TIMEOUT_MS = 2000;

// Each node counts the rest by itself, and NINELIVES_RATE_LIMIT=off lifts them.
export const FRAMES_PER_SECOND = 50;
export const FRAME_BURST = 200;
export const SOCKETS_PER_PLAYER = 50;
export const SOCKETS_PER_ADDRESS = 500;
export const SPECTATORS_PER_MATCH = 2000;
export const OPEN_LOBBIES_PER_ADDRESS = 60;
export const REQUESTS_PER_ADDRESS = { max: 6000, timeWindow: MINUTE_MS };
export const MATCHES_PER_ADDRESS = { max: 600, timeWindow: MINUTE_MS };
export const ACCOUNTS_PER_ADDRESS = { max: 200, timeWindow: HOUR_MS };
/** Some 2,000 whole logs, or a few seconds of CPU. */
export const EVENTS_READ_PER_ADDRESS = { max: 600_000, timeWindow: MINUTE_MS };
/** A match takes some 70 kB for good, so these two bound what one address can store. */
export const DAILY_MATCHES_PER_ADDRESS = { max: 10_000, timeWindow: 24 * HOUR_MS };
export const BOT_MATCHES_PER_ADDRESS = { max: 300, timeWindow: HOUR_MS };
/** By player, so that a nuisance does not shut out others behind the same router. */
export const JOINS_PER_PLAYER_AND_TABLE = { max: 30, timeWindow: MINUTE_MS };
export const NOTES_PER_ADDRESS = { max: 1000, timeWindow: HOUR_MS };
export const WRONG_CODES_PER_ADDRESS = { max: 10, timeWindow: 10 * MINUTE_MS };
export const ROOM_COMMANDS_PER_PLAYER = { max: 600, timeWindow: HOUR_MS };
export const LEAVES_PER_PLAYER = { max: 600, timeWindow: HOUR_MS };
export const DOWNLOADS_PER_PLAYER = { max: 10, timeWindow: HOUR_MS };

/** Counted by all nodes together. NINELIVES_RATE_LIMIT=off lifts it too. */
export const WRONG_RECOVERIES_PER_ADDRESS = { max: 10, timeWindow: 10 * MINUTE_MS };

/** The least recently seen addresses are forgotten beyond this. */
export const REMEMBERED_ADDRESSES = 20_000;

/** What a client is told when it meets a limit. The keys label the metric. */
export const LIMIT_MESSAGES = {
  frames: `A socket may send ${FRAMES_PER_SECOND} frames a second.`,
  'player-sockets': `A player may have ${SOCKETS_PER_PLAYER} sockets open. Close one first.`,
  'address-sockets': `An address may have ${SOCKETS_PER_ADDRESS} sockets open. Close one first.`,
  spectators: `This match has ${SPECTATORS_PER_MATCH} spectators already. Try again later.`,
  lobbies: `An address may have ${OPEN_LOBBIES_PER_ADDRESS} lobbies open. Start or cancel one first.`,
  requests: `An address may make ${REQUESTS_PER_ADDRESS.max} requests a minute. Try again later.`,
  matches: `An address may create ${MATCHES_PER_ADDRESS.max} matches a minute. Try again later.`,
  accounts: `An address may make ${ACCOUNTS_PER_ADDRESS.max} accounts an hour. Try again later.`,
  'events-read': `An address may read ${EVENTS_READ_PER_ADDRESS.max} events a minute. Try again later.`,
  'daily-matches': `An address may start ${DAILY_MATCHES_PER_ADDRESS.max} matches a day. Try again later.`,
  'bot-matches': `An address may start ${BOT_MATCHES_PER_ADDRESS.max} matches of bots alone an hour. For more, use \`ninelives simulate\`.`,
  joins: `A player may join one table ${JOINS_PER_PLAYER_AND_TABLE.max} times a minute. Try again later.`,
  notes: `An address may write ${NOTES_PER_ADDRESS.max} notes an hour. Try again later.`,
  codes: `An address may try ${WRONG_CODES_PER_ADDRESS.max} wrong codes in 10 minutes. Try again later, or use the link.`,
  'room-commands': `A player may send a room or a tournament ${ROOM_COMMANDS_PER_PLAYER.max} commands an hour. Try again later.`,
  recoveries: `An address may try ${WRONG_RECOVERIES_PER_ADDRESS.max} wrong recovery codes in 10 minutes. Try again later.`,
  downloads: `A player may download their data ${DOWNLOADS_PER_PLAYER.max} times an hour. Try again later.`,
  chat: `A member may write ${CHAT_LIMIT.count} messages in ${CHAT_LIMIT.windowMs / 1000} seconds.`,
  leaves: `A player may hand a seat to a bot ${LEAVES_PER_PLAYER.max} times an hour. Try again later.`,
} as const;

export type Limit = keyof typeof LIMIT_MESSAGES;
