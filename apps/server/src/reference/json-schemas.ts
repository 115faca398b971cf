import {
  attentionFrameSchema,
  clientFrameSchema,
  eventSchema,
  roomFrameSchema,
  serverFrameSchema,
  tournamentFrameSchema,
} from '@ninelives/events';
import * as z from 'zod';

/** A later release may add fields to what it sends, and a program that validates with today's schema must go on working. */
export const allowingNewFields = <Document>(document: Document): Document =>
  JSON.parse(JSON.stringify(document), (key, value) =>
    key === 'additionalProperties' && value === false ? undefined : value,
  );

const sentByServer = (schema: z.ZodType) => allowingNewFields(z.toJSONSchema(schema));

/** By file name. */
export const JSON_SCHEMAS = {
  'client-frame.json': () => ({ title: 'ClientFrame', ...z.toJSONSchema(clientFrameSchema, { io: 'input' }) }),
  'server-frame.json': () => ({ title: 'ServerFrame', ...sentByServer(serverFrameSchema) }),
  'room-frame.json': () => ({ title: 'RoomFrame', ...sentByServer(roomFrameSchema) }),
  'tournament-frame.json': () => ({ title: 'TournamentFrame', ...sentByServer(tournamentFrameSchema) }),
  'attention-frame.json': () => ({ title: 'AttentionFrame', ...sentByServer(attentionFrameSchema) }),
  'event.json': () => ({ title: 'Event', ...sentByServer(eventSchema) }),
};
