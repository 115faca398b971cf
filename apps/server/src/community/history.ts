import { finished, Readable } from 'node:stream';
import { setTimeout as sleep } from 'node:timers/promises';
import { type HistoryQuery, historyQuerySchema, MAX_PAGE_SIZE, type MatchSummary } from '@ninelives/events';
import { listMatches } from '../matches/listing.ts';
import { readLines } from '../matches/storage/logs.ts';
import { markNoResult } from '../matches/storage/no-result.ts';
import { ApiError, noSuch } from '../platform/api-error.ts';
import { idParams, maybeSignedIn, type Routes } from '../platform/http/routes.ts';
import { addressOf } from '../platform/limits/address.ts';
import { Quota } from '../platform/limits/counters.ts';
import { EVENTS_READ_PER_ADDRESS } from '../platform/limits/limits.ts';
import type { Platform } from '../platform/platform.ts';
import type { Database } from '../platform/storage/tables.ts';
import { callerId } from '../players/authentication.ts';

const STREAMS_PER_ADDRESS = 2;
/** A stream is slowed to the pace at which an address may read events, where any other request would be refused. */
const MS_PER_EVENT = EVENTS_READ_PER_ADDRESS.timeWindow / EVENTS_READ_PER_ADDRESS.max;

type Wish = HistoryQuery & { player: string };

async function* finishedMatches(db: Database, caller: string | null, wish: Wish): AsyncGenerator<MatchSummary> {
  const { player, edition, since = 0 } = wish;
  for (let cursor: string | undefined | null; cursor !== null; ) {
    const page = await listMatches(db, caller, { player, edition, cursor, status: 'finished', limit: MAX_PAGE_SIZE });
    const wanted = page.matches.filter(({ createdAt }) => createdAt >= since);
    yield* await markNoResult(db, wanted);
    cursor = wanted.length === page.matches.length ? page.next : null;
  }
}

/** One log is in memory at a time, and no connection to the database is held between two. */
async function* linesOf({ db, settings }: Platform, caller: string | null, wish: Wish): AsyncGenerator<string> {
  for await (const summary of finishedMatches(db, caller, wish)) {
    const events = await readLines(db, summary.id);
    // It may have been pruned since it was listed.
    if (events.length > 0) yield `{"summary":${JSON.stringify(summary)},"events":[${events.join(',')}]}\n`;
    if (settings.rateLimits) await sleep(events.length * MS_PER_EVENT);
  }
}

export const historyRoutes: Routes = async (app, platform) => {
  const { db, settings } = platform;
  const streams = new Quota(settings.rateLimits ? STREAMS_PER_ADDRESS : Number.POSITIVE_INFINITY);

  app.get(
    '/api/players/:id/logs',
    {
      exposeHeadRoute: false,
      schema: {
        ...maybeSignedIn,
        tags: ['players'],
        summary: "A player's finished matches, newest first, as JSON Lines: `{summary, events}` for each.",
        params: idParams,
        querystring: historyQuerySchema,
      },
    },
    async (request, reply) => {
      const caller = await callerId(db, request);
      const player = await db.selectFrom('players').select('id').where('id', '=', request.params.id).executeTakeFirst();
      if (!player) throw noSuch('player');
      const release = streams.take(addressOf(request));
      if (!release) {
        throw new ApiError('rate-limited', `An address may read ${STREAMS_PER_ADDRESS} such streams at once.`);
      }
      const lines = Readable.from(linesOf(platform, caller, { ...request.query, player: player.id }), {
        objectMode: false,
      });
      lines.once('close', release);
      finished(reply.raw, () => lines.destroy());
      return reply
        .type('application/x-ndjson; charset=utf-8')
        .header('content-disposition', `attachment; filename="matches-of-${player.id}.jsonl"`)
        .send(lines);
    },
  );
};
