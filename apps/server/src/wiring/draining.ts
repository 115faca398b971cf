import { once } from 'node:events';
import type { ServerResponse } from 'node:http';
import type { MatchServices } from '../matches/services.ts';
import { ApiError } from '../platform/api-error.ts';
import { withinMs } from '../platform/deadline.ts';
import type { Routes } from '../platform/http/routes.ts';

const LAST_ANSWERS_MS = 4000;

/** Makes closing the app turn new requests away, and let those in hand be answered, but not for long. */
export const draining: Routes<MatchServices> = async (app, { sessions }) => {
  const unanswered = new Set<ServerResponse>();
  let isDraining = false;

  app.addHook('onRequest', (_request, _reply, done) => {
    done(isDraining ? new ApiError('unavailable', 'This node is shutting down. Try again.') : undefined);
  });

  // A request counts once its body is in, so that a slow sender holds nothing up. Nor does a slow download of a file.
  app.addHook('preHandler', ({ ws, url }, { raw }, done) => {
    if (url.startsWith('/api/') && !ws && !raw.closed) unanswered.add(raw.once('close', () => unanswered.delete(raw)));
    done();
  });

  app.addHook('preClose', async () => {
    isDraining = true;
    const answers = Promise.allSettled([...unanswered].map((response) => once(response, 'close')));
    await Promise.all([withinMs(LAST_ANSWERS_MS, answers), sessions.dismiss(LAST_ANSWERS_MS)]);
    // This waits until each close has been answered or has timed out.
    await new Promise((resolve) => app.websocketServer.close(resolve));
  });
};
