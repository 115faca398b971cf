import { finishingOrder, hasEnded, seatAt } from '@ninelives/engine';
import { type MatchResult, wasEndedEarly } from '@ninelives/events';
import { sql } from 'kysely';
import type { LiveMatch } from '../matches/live-match.ts';
import { isVoid } from '../matches/storage/no-result.ts';
import { ApiError } from '../platform/api-error.ts';
import type { Database } from '../platform/storage/tables.ts';
import { NEWCOMER, ratingOf, type Standing } from './ratings/standings.ts';

async function readRatingChanges(db: Database, match: string) {
  const { rows } = await sql<{ player_id: string; before: Standing | null; after: Standing }>`
    select player_id, standing as after, (
      select standing from results as earlier
      where (earlier.player_id, earlier.edition) = (results.player_id, results.edition) and standing is not null
      and (earlier.ended_at, earlier.match_id) < (results.ended_at, results.match_id)
      order by ended_at desc, match_id desc limit 1
    ) as before
    from results where match_id = ${match} and standing is not null`.execute(db);
  return new Map<string | null, { before: number; after: number }>(
    rows.map(({ player_id, before, after }) => [
      player_id,
      { before: ratingOf(before ?? NEWCOMER), after: ratingOf(after) },
    ]),
  );
}

/** The ratings must have been brought up to date first. */
export async function readResult(db: Database, { game, circumstances }: LiveMatch): Promise<MatchResult> {
  if (!hasEnded(game)) throw new ApiError('match-not-ended');
  if (game.status === 'cancelled') return { outcome: 'cancelled', rated: false, order: [] };
  if (wasEndedEarly(circumstances)) return { outcome: 'ended-early', rated: false, order: [] };
  const outcome = (await isVoid(db, game.id)) ? 'void' : 'counted';
  const changes = await readRatingChanges(db, game.id);
  const order = finishingOrder(game).map((seat) => {
    const { player, name } = seatAt(game, seat);
    return { seat, player, name, rating: changes.get(player) ?? null };
  });
  return { outcome, rated: changes.size > 0, order };
}
