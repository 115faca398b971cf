import {
  type EditionId,
  LEADERBOARD_SIZE,
  type Leaderboard,
  type PlayerStatistics,
  type Profile,
} from '@ninelives/events';
import { sql } from 'kysely';
import { noSuch } from '../../platform/api-error.ts';
import type { Database } from '../../platform/storage/tables.ts';

const isBot = sql<boolean>`players.bot_since is not null`;

/** People are ranked among people, and bots among bots. */
const rank = sql<number>`(
  select 1 + count(*)::integer from ratings as better join players as rival on rival.id = better.player_id
  where better.edition = ratings.edition and better.rating > ratings.rating
  and rival.erased_at is null and (rival.bot_since is not null) = (${isBot})
)`.as('rank');

export async function readLeaderboard(db: Database, edition: EditionId, ofBots = false): Promise<Leaderboard> {
  const entries = await db
    .selectFrom('ratings')
    .innerJoin('players', 'players.id', 'ratings.player_id')
    .select(['player_id as player', 'name', rank, 'rating', 'matches', 'wins'])
    .where('edition', '=', edition)
    .where('erased_at', 'is', null)
    .where('bot_since', ofBots ? 'is not' : 'is', null)
    .orderBy('rating', 'desc')
    .orderBy('player_id')
    .limit(LEADERBOARD_SIZE)
    .execute();
  return { edition, entries };
}

function readStatistics(db: Database, player: string): Promise<PlayerStatistics> {
  const total = <Column extends string>(column: Column) =>
    sql<number>`coalesce(sum(${sql.ref(column)}), 0)::integer`.as(column);
  return db
    .selectFrom('results')
    .select([
      sql<number>`count(*)::integer`.as('matches'),
      sql<number>`(count(*) filter (where place = 1 and not away))::integer`.as('wins'),
      total('nopes'),
      total('defuses'),
      total('revivals'),
      total('explosions'),
    ])
    .where('player_id', '=', player)
    .where('voided', '=', false)
    .executeTakeFirstOrThrow();
}

export async function readProfile(db: Database, id: string): Promise<Profile> {
  const player = await db
    .selectFrom('players')
    .select(['id', 'name', 'bot_since'])
    .where('id', '=', id)
    .where('erased_at', 'is', null)
    .executeTakeFirst();
  if (!player) throw noSuch('player');
  const ratings = await db
    .selectFrom('ratings')
    .innerJoin('players', 'players.id', 'ratings.player_id')
    .select(['edition', rank, 'rating', 'matches', 'wins'])
    .where('player_id', '=', id)
    .orderBy('edition')
    .execute();
  return {
    id,
    name: player.name,
    ...(player.bot_since !== null && { bot: true }),
    ratings,
    statistics: await readStatistics(db, id),
  };
}
