import { annotationListSchema, votingSchema } from '@ninelives/events';
import { Chore, runWhileOpen } from '../platform/chore.ts';
import { idParams, maybeSignedIn, noContent, type Routes, signedIn } from '../platform/http/routes.ts';
import { isOutage } from '../platform/storage/errors.ts';
import { callerId, requirePlayer } from '../players/authentication.ts';
import { reviewHosts } from './host.ts';
import { vote } from './motions.ts';
import { withdrawOffer } from './rematch.ts';
import type { MatchServices } from './services.ts';
import { annotationsFor } from './update.ts';

const ofMatch = { tags: ['matches'], params: idParams };

export const annotationRoutes: Routes<MatchServices> = async (app, services) => {
  const { db, log, matches, signals } = services;

  runWhileOpen(app, [new Chore('hosts', log, () => reviewHosts(services))]);
  signals.on('appended', (game, events, circumstances) => {
    if (circumstances.annotations.length === 0) return;
    withdrawOffer(services, game, events, circumstances).catch(
      (error) => isOutage(error) || log.error({ err: error, match: game.id }, 'A rematch could not be withdrawn'),
    );
  });

  app.get(
    '/api/matches/:id/annotations',
    {
      schema: {
        ...ofMatch,
        ...maybeSignedIn,
        summary: 'What is stored beside the log: pauses, an early end, and why seats were emptied or given to bots.',
        response: { 200: annotationListSchema },
      },
    },
    async (request) => {
      const caller = await callerId(db, request);
      const match = await matches.get(request.params.id);
      await match.catchUp();
      return { annotations: annotationsFor(caller, match) };
    },
  );

  app.post(
    '/api/matches/:id/votes',
    {
      schema: {
        ...ofMatch,
        ...signedIn,
        summary: 'Ask to pause, resume or end the match, or to skip to its end. It takes the host or a majority.',
        body: votingSchema,
        response: noContent,
      },
    },
    async (request, reply) => {
      const { id } = await requirePlayer(db, request);
      const { motion, inFavour = true } = request.body;
      await vote(services, await matches.current(request.params.id), { player: id, motion, inFavour });
      return reply.code(204).send();
    },
  );
};
