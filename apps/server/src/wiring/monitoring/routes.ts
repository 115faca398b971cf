import { sql } from 'kysely';
import * as z from 'zod';
import type { MatchServices } from '../../matches/services.ts';
import { ApiError } from '../../platform/api-error.ts';
import { withinMs } from '../../platform/deadline.ts';
import type { Routes } from '../../platform/http/routes.ts';
import { createMetrics } from './metrics.ts';

const READY_WITHIN_MS = 2000;

const tags = ['server'];
const OK = { status: 'ok' } as const;
const health = z.object({ status: z.literal('ok') });
const readinessSchema = health.extend({
  warnings: z.array(z.string()).optional().describe('What is wrong, though play goes on.'),
});

/** What an operator's tools ask: health, readiness and metrics. */
export const monitoringRoutes: Routes<MatchServices> = async (app, services) => {
  const { db, log, signals, troubles } = services;
  const metrics = createMetrics(services);

  app.addHook('onResponse', ({ method, routeOptions }, { statusCode: status, elapsedTime }, done) => {
    signals.emit('answered', status);
    // The route's pattern stands in for the address, since a match's id is all that guards an unlisted one.
    log.debug({ method, route: routeOptions.url, status, ms: Math.round(elapsedTime) }, 'A request was answered');
    done();
  });

  app.get(
    '/healthz',
    { schema: { tags, summary: 'Whether the process is alive.', response: { 200: health } } },
    async () => OK,
  );

  // A standby answers too, but could commit no move.
  async function takesWrites(): Promise<void> {
    const { rows } = await sql<{ transaction_read_only: string }>`show transaction_read_only`.execute(db);
    if (rows[0]?.transaction_read_only !== 'off') throw new Error('The database is read-only.');
  }

  // Callers share one question, so that they cannot use up the pool.
  let readiness: Promise<boolean> | null = null;
  app.get(
    '/readyz',
    {
      schema: {
        tags,
        summary: 'Whether moves can be committed; 503 with the cause if not.',
        response: { 200: readinessSchema },
      },
    },
    async () => {
      readiness ??= withinMs(READY_WITHIN_MS, takesWrites())
        .catch(() => false)
        .finally(() => {
          readiness = null;
        });
      const isAnswering = await readiness;
      const all = [...troubles.current.values()];
      const grave = all.find(({ stopsPlay }) => stopsPlay);
      if (grave || !isAnswering) throw new ApiError('unavailable', grave?.message);
      return all.length === 0 ? OK : { ...OK, warnings: all.map(({ message }) => message) };
    },
  );

  app.get('/metrics', { schema: { tags, summary: "This node's metrics, for Prometheus." } }, async (_request, reply) =>
    reply.type(metrics.contentType).send(await metrics.metrics()),
  );
};
