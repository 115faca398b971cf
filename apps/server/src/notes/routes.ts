import { actionAt, actionsOf } from '@ninelives/engine';
import { MAX_SEQ, newNoteSchema, notebookSchema } from '@ninelives/events';
import * as z from 'zod';
import { readEvents } from '../matches/storage/logs.ts';
import { ApiError, noSuch } from '../platform/api-error.ts';
import { idParams, type Routes, signedIn } from '../platform/http/routes.ts';
import type { Database } from '../platform/storage/tables.ts';
import { requirePlayer } from '../players/authentication.ts';
import { readOwn, readShared, removeNote, removeNotebook, writeNote } from './notebooks.ts';

const common = { tags: ['notes'], response: { 200: notebookSchema } };
const ofMatch = { ...common, ...signedIn, params: idParams };
const ofAction = { ...ofMatch, params: idParams.extend({ seq: z.coerce.number().int().min(1).max(MAX_SEQ) }) };

/** A note is kept under the first event of its action, whichever of them the writer pointed at. */
async function startOfAction(db: Database, match: string, seq: number): Promise<number> {
  const events = await readEvents(db, match);
  if (events.length === 0) throw noSuch('match');
  if (events.at(-1)?.type !== 'sealed') throw new ApiError('match-not-ended');
  const action = actionAt(actionsOf(events), seq);
  if (!action || seq > action.to) throw new ApiError('no-such-step');
  return action.from;
}

export const noteRoutes: Routes = async (app, { db, clock }) => {
  app.get('/api/matches/:id/notes', { schema: { ...ofMatch, summary: 'Your notes on a match.' } }, async (request) =>
    readOwn(db, request.params.id, await requirePlayer(db, request)),
  );

  app.put(
    '/api/matches/:id/notes/:seq',
    {
      schema: {
        ...ofAction,
        summary: 'Write or change your note on an action of an ended match.',
        body: newNoteSchema,
      },
    },
    async (request) => {
      const author = await requirePlayer(db, request);
      const { id: match } = request.params;
      const seq = await startOfAction(db, match, request.params.seq);
      await writeNote(db, { match, player: author.id, seq }, request.body.text, clock.now());
      return readOwn(db, match, author);
    },
  );

  app.delete(
    '/api/matches/:id/notes/:seq',
    { schema: { ...ofAction, summary: 'Remove your note on an action.' } },
    async (request) => {
      const author = await requirePlayer(db, request);
      const { id: match } = request.params;
      await removeNote(db, { match, player: author.id, seq: await startOfAction(db, match, request.params.seq) });
      return readOwn(db, match, author);
    },
  );

  app.delete(
    '/api/matches/:id/notes',
    { schema: { ...ofMatch, summary: 'Remove all of your notes on a match, and with them their link.' } },
    async (request) => {
      const author = await requirePlayer(db, request);
      await removeNotebook(db, request.params.id, author.id);
      return readOwn(db, request.params.id, author);
    },
  );

  app.get(
    '/api/notes/:id',
    { schema: { ...common, params: idParams, summary: 'The notes that a player has shared.' } },
    async (request) => readShared(db, request.params.id),
  );
};
