import { shownNamesSchema } from '@ninelives/events';
import { noSuch } from '../platform/api-error.ts';
import { idParams, type Routes } from '../platform/http/routes.ts';
import { MAX_LOBBY_EVENTS } from '../platform/limits/limits.ts';
import type { MatchServices } from './services.ts';
import { Session } from './sockets/session.ts';
import { readOpening } from './storage/logs.ts';

export const nameRoutes: Routes<MatchServices> = async (app, { db, names, onRename, sessions, signals }) => {
  onRename.push((player) => names.follow(player));
  signals.on('names-hidden', () => {
    for (const session of sessions) if (session instanceof Session) session.tellNames();
  });

  app.get(
    '/api/matches/:id/names',
    {
      schema: {
        tags: ['matches'],
        params: idParams,
        summary: 'The names to show in place of those in the log that have been removed or erased.',
        response: { 200: shownNamesSchema },
      },
    },
    async (request) => {
      const events = await readOpening(db, request.params.id, MAX_LOBBY_EVENTS + 1);
      if (events.length === 0) throw noSuch('match');
      return { names: names.at(events.filter((event) => event.type === 'joined')) };
    },
  );
};
