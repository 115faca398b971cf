import type { FastifyDynamicSwaggerOptions, SwaggerTransform, SwaggerTransformObject } from '@fastify/swagger';
import { API_ERRORS, errorSchema } from '@ninelives/events';
import { jsonSchemaTransform, jsonSchemaTransformObject } from 'fastify-type-provider-zod';
import * as z from 'zod';
import manifest from '../../../../package.json' with { type: 'json' };
import { idParams } from '../platform/http/routes.ts';
import { allowingNewFields } from './json-schemas.ts';

const DESCRIPTION = `${manifest.description}.

Make an account with \`POST /api/players\` and send its token as \`Authorization: Bearer <token>\`. A match is played
over its WebSocket, whose frames have JSON Schemas: [from the client](/api/schemas/client-frame.json) and
[from the server](/api/schemas/server-frame.json). \`docs/protocol.md\` in the source is the full guide.

An error is \`{code, message}\`. What the rules refuse is a 409 with the refusal's code; the other codes are:

${Object.entries(API_ERRORS)
  .map(([code, { status }]) => `\`${code}\` (${status})`)
  .join(', ')}.`;

const SWITCHED = { 101: z.undefined().describe('Switched to WebSocket. Send `hello` first.') };

/** What a route's own schemas cannot say, since these answers are not JSON. */
const NOT_JSON: Record<string, object> = {
  '/api/matches/:id/ws': {
    hide: false,
    tags: ['matches'],
    summary: 'The WebSocket on which a match is played or watched.',
    params: idParams,
    response: SWITCHED,
  },
  '/api/rooms/:id/ws': {
    hide: false,
    tags: ['rooms'],
    summary: 'The WebSocket on which a room and its chat are followed.',
    params: idParams,
    response: SWITCHED,
  },
  '/api/tournaments/:id/ws': {
    hide: false,
    tags: ['tournaments'],
    summary: "The WebSocket on which a tournament's standings and tables are followed.",
    params: idParams,
    response: SWITCHED,
  },
  '/api/me/ws': {
    hide: false,
    tags: ['players'],
    summary: 'The WebSocket that tells a player what needs them.',
    response: SWITCHED,
  },
  '/api/matches/:id/log': {
    response: {
      200: { description: 'One `Event` a line.', content: { 'application/x-ndjson': { schema: z.string() } } },
    },
  },
  '/api/tournaments/:id/standings.csv': {
    response: { 200: { description: 'A row for each entrant.', content: { 'text/csv': { schema: z.string() } } } },
  },
  '/api/players/:id/logs': {
    response: {
      200: { description: 'One match a line.', content: { 'application/x-ndjson': { schema: z.string() } } },
    },
  },
  '/metrics': {
    response: { 200: { description: "Prometheus's text format.", content: { 'text/plain': { schema: z.string() } } } },
  },
};

const describeRoute: SwaggerTransform = (route) => {
  const schema = { ...route.schema, ...NOT_JSON[route.url] };
  const response = { ...Object(schema.response), default: errorSchema };
  return jsonSchemaTransform({ ...route, schema: { ...schema, response } });
};

interface Operation {
  operationId?: string;
  requestBody?: { required: boolean; content: Record<string, { schema: { anyOf?: { type?: string }[] } }> };
  responses: Record<string, { description: string; content?: object }>;
}

function polish({ requestBody, responses }: Operation): void {
  const body = requestBody?.content['application/json'];
  const [given, orNull] = body?.schema.anyOf ?? [];
  if (requestBody && body && given && orNull?.type === 'null') {
    requestBody.required = false;
    body.schema = given as object;
  }
  for (const [status, response] of Object.entries(responses)) {
    if (response.description === 'Default Response')
      response.description = status === 'default' ? 'An error.' : 'Done.';
    if (status === '101' || status === '204') delete response.content;
  }
}

/** `GET /api/matches/{id}/log` is `getMatchesByIdLog`. A released route never changes, so neither does its id. */
const operationIdOf = (method: string, path: string) =>
  method +
  path
    .replace(/^\/api\b/, '')
    .replace(/\{(\w+)\}/g, 'by-$1')
    .replace(/\W+(\w)/g, (_, initial: string) => initial.toUpperCase());

const describeServer: SwaggerTransformObject = (given) => {
  const document = Object(jsonSchemaTransformObject(given));
  for (const [path, methods] of Object.entries<Record<string, Operation>>(document.paths)) {
    for (const [method, operation] of Object.entries(methods)) {
      operation.operationId = operationIdOf(method, path);
      polish(operation);
      operation.responses = allowingNewFields(operation.responses);
    }
  }
  // Each named schema comes in two forms, and few are ever sent as a request.
  const requests = JSON.stringify(document.paths);
  const { schemas } = document.components;
  for (const name of Object.keys(schemas)) {
    if (!name.endsWith('Input')) schemas[name] = allowingNewFields(schemas[name]);
    else if (!requests.includes(`/${name}"`)) delete schemas[name];
  }
  return document;
};

export const OPENAPI_OPTIONS: FastifyDynamicSwaggerOptions = {
  openapi: {
    openapi: '3.1.0',
    info: { title: 'Nine Lives', version: manifest.version, description: DESCRIPTION },
    tags: [
      'players',
      'lobby',
      'matches',
      'rooms',
      'chat',
      'tournaments',
      'disputes',
      'moderation',
      'notes',
      'desk',
      'server',
      'reference',
    ].map((name) => ({
      name,
    })),
    components: { securitySchemes: { token: { type: 'http', scheme: 'bearer' } } },
  },
  transform: describeRoute,
  transformObject: describeServer,
};
