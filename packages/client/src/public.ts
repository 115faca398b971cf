// What `ninelives/client` offers. Every name here is kept for good.
export type { CheckNotice, PlayerVerification } from './audit/notices.ts';
export { Client, type ClientOptions } from './client.ts';
export { type ErrorCode, NineLivesError } from './errors.ts';
export type { LiveMatch, MatchNotice } from './live/live-match.ts';
export type { MatchState } from './live/state.ts';
export type { PlayerRecord } from './records/record.ts';
export type { RecordStorage } from './records/shelf.ts';
export type { AttentionState, LiveAttention } from './rooms/live-attention.ts';
export type { LiveRoom, RoomState } from './rooms/live-room.ts';
export type { TournamentCheck } from './tournaments/check.ts';
export type { LiveTournament, TournamentState } from './tournaments/live-tournament.ts';
