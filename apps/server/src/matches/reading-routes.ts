import { perspectiveOf, redact, seatOfPlayer, viewOf } from '@ninelives/engine';
import {
  eventListSchema,
  eventQuerySchema,
  matchPageSchema,
  matchQuerySchema,
  receiptSchema,
  signReceipt,
  viewSchema,
} from '@ninelives/events';
import { ApiError, noSuch } from '../platform/api-error.ts';
import { idParams, maybeSignedIn, type Routes } from '../platform/http/routes.ts';
import { callerId } from '../players/authentication.ts';
import { listExamples } from './examples.ts';
import { listMatches } from './listing.ts';
import { mayReadLog } from './log-access.ts';
import type { MatchServices } from './services.ts';
import { parseLine, readLines } from './storage/logs.ts';
import { markNoResult } from './storage/no-result.ts';

const tags = ['matches'];
const ofMatch = { tags, params: idParams };

export const readingRoutes: Routes<MatchServices> = async (app, services) => {
  const { db, matches, names, signer } = services;

  app.get(
    '/api/matches',
    {
      schema: {
        ...maybeSignedIn,
        tags,
        summary: "List matches, newest first. Others' unlisted matches are left out.",
        querystring: matchQuerySchema,
        response: { 200: matchPageSchema },
      },
    },
    async (request) => {
      const page = await listMatches(db, await callerId(db, request), request.query);
      return { ...page, matches: await markNoResult(db, page.matches) };
    },
  );

  app.get(
    '/api/examples',
    { schema: { tags, summary: 'A few finished bot matches to look at.', response: { 200: matchPageSchema } } },
    async () => ({ matches: await listExamples(services), next: null }),
  );

  app.get(
    '/api/matches/:id',
    {
      schema: {
        ...ofMatch,
        ...maybeSignedIn,
        summary: "The caller's view.",
        response: { 200: viewSchema },
      },
    },
    async (request) => {
      const caller = await callerId(db, request);
      const table = await (await matches.current(request.params.id)).keepPerspectives();
      const seat = seatOfPlayer(table.game, caller);
      const seen = viewOf(perspectiveOf(table, seat), seat);
      const [view] = await markNoResult(db, [{ ...seen, seats: names.over(seen.seats) }]);
      return view;
    },
  );

  app.get(
    '/api/matches/:id/events',
    {
      schema: {
        ...ofMatch,
        ...maybeSignedIn,
        summary: 'Events as the caller could see them in play, also after the end.',
        querystring: eventQuerySchema,
        response: { 200: eventListSchema },
      },
      // `redact` builds each event from an allow-list. To parse it again would hold up moves on the embedded database.
      serializerCompiler: () => JSON.stringify,
    },
    async (request) => {
      const caller = await callerId(db, request);
      const { after = 0 } = request.query;
      const match = await matches.get(request.params.id);
      const events = await match.eventsAfter(after);
      if (!(await mayReadLog(services, request.params.id, async () => caller))) throw new ApiError('log-withheld');
      const seat = seatOfPlayer(match.game, caller);
      return { events: events.map((event) => redact(event, seat)) };
    },
  );

  app.get(
    '/api/matches/:id/log',
    {
      schema: {
        ...ofMatch,
        ...maybeSignedIn,
        summary: 'The whole sealed log as JSON Lines, once the match has ended.',
      },
    },
    async (request, reply) => {
      const { id } = request.params;
      const lines = await readLines(db, id);
      const last = lines.at(-1);
      if (last === undefined) throw noSuch('match');
      if (parseLine(last).type !== 'sealed') throw new ApiError('match-not-ended');
      if (!(await mayReadLog(services, id, () => callerId(db, request)))) throw new ApiError('log-withheld');
      return reply
        .type('application/x-ndjson; charset=utf-8')
        .header('content-disposition', `attachment; filename="${id}.jsonl"`)
        .send(`${lines.join('\n')}\n`);
    },
  );

  app.get(
    '/api/matches/:id/receipt',
    { schema: { ...ofMatch, summary: "A signed receipt for the log's head.", response: { 200: receiptSchema } } },
    async (request) => signReceipt(request.params.id, (await matches.current(request.params.id)).head, signer),
  );
};
