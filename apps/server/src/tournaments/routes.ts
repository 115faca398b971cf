import {
  newTournamentSchema,
  tournamentCommandSchema,
  tournamentListSchema,
  tournamentSchema,
} from '@ninelives/events';
import type { MatchServices } from '../matches/services.ts';
import { Chore, runWhileOpen } from '../platform/chore.ts';
import { idParams, maybeSignedIn, type Routes, signedIn } from '../platform/http/routes.ts';
import { callerId, requirePlayer } from '../players/authentication.ts';
import { socketRoute } from '../players/conversation.ts';
import { listTournaments } from './listing.ts';
import { viewFor } from './live-tournament.ts';
import { TournamentSession } from './session.ts';
import { standingsCsv } from './standings-csv.ts';
import { Tournaments } from './tournaments.ts';

const tags = ['tournaments'];
const ofTournament = { tags, params: idParams };

export const tournamentRoutes: Routes<MatchServices> = async (app, services) => {
  const { db, log, signals } = services;
  const tournaments = new Tournaments(services);

  app.addHook('onClose', () => tournaments.close());
  runWhileOpen(app, [new Chore('tournaments', log, () => tournaments.review())]);
  signals.on('appended', (_game, events, { tournament: place }) => {
    if (place?.tournament && events.at(-1)?.type === 'sealed') void tournaments.moveOn(place.tournament);
  });

  app.get<{ Params: { id: string } }>('/api/tournaments/:id/ws', socketRoute, (socket, request) =>
    new TournamentSession(services, tournaments, socket, request).listen(),
  );

  app.post(
    '/api/tournaments',
    {
      schema: {
        ...signedIn,
        tags,
        summary: 'Make a tournament. The caller is its organiser, and must enter it too in order to play.',
        body: newTournamentSchema,
        response: { 201: tournamentSchema },
      },
    },
    async (request, reply) => {
      const { id } = await requirePlayer(db, request);
      return reply.code(201).send(viewFor(await tournaments.create(id, request.body), id));
    },
  );

  app.get(
    '/api/tournaments',
    {
      schema: {
        ...maybeSignedIn,
        tags,
        summary: "Public tournaments and the caller's own, the unfinished first.",
        response: { 200: tournamentListSchema },
      },
    },
    async (request) => listTournaments(db, await callerId(db, request), services.clock.now()),
  );

  app.get(
    '/api/tournaments/:id',
    {
      schema: {
        ...ofTournament,
        ...maybeSignedIn,
        summary: 'The tournament as the caller sees it: its standings, and every round with its seed and tables.',
        response: { 200: tournamentSchema },
      },
    },
    async (request) => {
      const caller = await callerId(db, request);
      return viewFor(await tournaments.get(request.params.id).refresh(), caller);
    },
  );

  app.get(
    '/api/tournaments/:id/standings.csv',
    {
      schema: {
        ...ofTournament,
        summary: 'The standings for a spreadsheet, with the result of each round.',
      },
    },
    async (request, reply) => {
      const { shared } = await tournaments.get(request.params.id).refresh();
      reply.type('text/csv; charset=utf-8');
      reply.header('content-disposition', `attachment; filename="standings-${shared.id}.csv"`);
      return reply.send(standingsCsv(shared));
    },
  );

  app.post(
    '/api/tournaments/:id/commands',
    {
      schema: {
        ...ofTournament,
        ...signedIn,
        summary: 'Enter, check in, start a round, and all else that changes a tournament. Any may be sent twice.',
        body: tournamentCommandSchema,
        response: { 200: tournamentSchema },
      },
    },
    async (request) => {
      const { id } = await requirePlayer(db, request);
      return viewFor(await tournaments.obey(request.params.id, id, request.body), id);
    },
  );
};
