import * as schemas from '@ninelives/events';
import * as z from 'zod';

const NAMED: Record<string, z.ZodType> = {
  Card: schemas.cardSchema,
  Move: schemas.moveSchema,
  Event: schemas.eventSchema,
  Prompt: schemas.promptSchema,
  View: schemas.viewSchema,
  Edition: schemas.editionSchema,
  MatchSummary: schemas.matchSummarySchema,
  Invitation: schemas.invitationSchema,
  Room: schemas.roomSchema,
  Tournament: schemas.tournamentSchema,
  Annotation: schemas.annotationSchema,
  ChatMessage: schemas.chatMessageSchema,
  Receipt: schemas.receiptSchema,
  Player: schemas.playerSchema,
  Account: schemas.accountSchema,
  Profile: schemas.profileSchema,
  Leaderboard: schemas.leaderboardSchema,
  Dispute: schemas.disputeSchema,
  Error: schemas.errorSchema,
};

/** Gives the shared schemas the names by which the documents refer to them, and generated code will know them. */
export function nameSchemas(): void {
  for (const [id, schema] of Object.entries(NAMED)) z.globalRegistry.add(schema, { ...schema.meta(), id });
}
