import { hasEnded } from '@ninelives/engine';
import { endEarly } from '../../matches/motions.ts';
import { playersAt } from '../../matches/seating.ts';
import { isVoid } from '../../matches/storage/no-result.ts';
import { ApiError } from '../../platform/api-error.ts';
import type { Database } from '../../platform/storage/tables.ts';
import type { RoomServices } from '../../rooms/services.ts';
import { type Rules, requireOutsider } from './rule.ts';

async function examine({ matches }: RoomServices, id: string, moderator: string) {
  const { game, circumstances } = await matches.current(id);
  requireOutsider(moderator, playersAt(game));
  const concerned = [...new Set([...playersAt(game), ...(game.host === null ? [] : [game.host])])];
  return { game, circumstances, entry: { match: id, concerned } };
}

async function isVoidByAct(db: Database, match: string): Promise<boolean> {
  const last = await db
    .selectFrom('moderation_acts')
    .select('type')
    .where('match_id', '=', match)
    .where('type', 'in', ['void-match', 'restore-match'])
    .orderBy('number', 'desc')
    .executeTakeFirst();
  return last?.type === 'void-match';
}

/** Ratings and lists read the log for themselves. A room keeps a score of its own. */
async function tellRoom({ matches, rooms }: RoomServices, { match }: { match: string }): Promise<void> {
  const { room } = (await matches.get(match)).circumstances;
  if (room !== null) rooms.nudge(room);
}

export const ON_MATCHES: Rules<'void-match' | 'restore-match' | 'end-match'> = {
  'void-match': {
    async plan(services, { match }, moderator) {
      const { game, entry } = await examine(services, match, moderator);
      if (!hasEnded(game)) throw new ApiError('match-not-ended');
      if (game.status === 'cancelled' || (await isVoidByAct(services.db, match))) throw new ApiError('nothing-to-do');
      return entry;
    },
    spread: tellRoom,
  },

  'restore-match': {
    async plan(services, { match }, moderator) {
      const { game, entry } = await examine(services, match, moderator);
      if (await isVoidByAct(services.db, match)) return entry;
      const isVoidByRuling = game.status === 'finished' && (await isVoid(services.db, match));
      throw new ApiError(isVoidByRuling ? 'void-by-ruling' : 'nothing-to-do');
    },
    spread: tellRoom,
  },

  'end-match': {
    async plan(services, { match }, moderator) {
      const { game, circumstances, entry } = await examine(services, match, moderator);
      if (hasEnded(game) || circumstances.cutShort) throw new ApiError('match-over');
      return entry;
    },
    spread: async ({ matches }, { match }) => endEarly(await matches.current(match)),
  },
};
