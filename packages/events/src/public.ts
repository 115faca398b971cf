// What `ninelives/events` offers. Every name here is kept for good.

export type { Annotation, Circumstances, Motion } from './annotations.ts';
export type { MatchResult } from './api/results.ts';
export { CARDS, type Card, cardSchema } from './cards.ts';
export { eventSchema, type MatchEvent } from './events.ts';
export { type ClientFrame, clientFrameSchema, type ServerFrame, serverFrameSchema } from './frames.ts';
export { type LogFile, UnreadableFile } from './log-reader/index.ts';
export { type Move, moveSchema } from './moves.ts';
export type { Refusal, RefusalCode } from './refusals.ts';
export type { Attention, ChatMessage, NewRoom, Room, RoomCommand, RoomSummary } from './rooms/index.ts';
export type { HouseRules, PackId, RulesChoice, Ruleset } from './ruleset.ts';
export type { Receipt } from './signatures.ts';
export type { EditionId, Prompt } from './table.ts';
export type { NewTournament, Tournament, TournamentCommand, TournamentSummary } from './tournaments/index.ts';
export { type View, viewSchema } from './view.ts';
