import type { Attention, DisputeNews, RulingNews } from '@ninelives/events';
import { sql } from 'kysely';
import { findActsSince } from '../moderation/log.ts';
import { findPlayers } from '../moderation/people.ts';
import { countWaiting } from '../moderation/queue/sources.ts';
import type { Platform } from '../platform/platform.ts';
import type { Database } from '../platform/storage/tables.ts';
import { findSanctions } from '../players/sanctions.ts';
import { byPlayer } from './by-player.ts';

const LISTED = 20;
const CASES_FOR_MS = 7 * 86_400_000;
const ACTS_FOR_MS = 90 * 86_400_000;

export type ModerationNews = Omit<Attention, 'matches' | 'rooms' | 'tournaments'>;

const grouped = <News>(rows: readonly { player: string; news: News }[]) =>
  byPlayer(
    rows.map(({ player, news }) => [player, news]),
    LISTED,
  );

async function findRulings(db: Database, players: readonly string[], since: number) {
  const { rows } = await sql<RulingNews & { player: string }>`
    select played.player_id as player, dispute_id as dispute, disputes.match_id as match, outcome, ruled_at as at
    from rulings join disputes on disputes.id = dispute_id join match_players as played using (match_id)
    where ruled_at > ${since} and played.player_id = any (${players})
    order by ruled_at desc`.execute(db);
  return grouped(rows.map(({ player, ...news }) => ({ player, news })));
}

/** What others have written. A dispute is news from the end of its match, since nobody at the table may read it sooner. */
async function findDisputes(db: Database, players: readonly string[], since: number) {
  const { rows } = await sql<DisputeNews & { player: string }>`
    select played.player_id as player, dispute, match_id as match, type, greatest(written_at, ended_at) as at
    from (
      select id as dispute, match_id, player_id as author, 'opened' as type, opened_at as written_at from disputes
      union all
      select dispute_id, match_id, dispute_replies.player_id, 'reply', replied_at
      from dispute_replies join disputes on disputes.id = dispute_id
    ) as written join match_players as played using (match_id) join matches on matches.id = match_id
    where played.player_id = any (${players}) and played.player_id <> author
    and ended_at is not null and greatest(written_at, ended_at) > ${since}
    order by at desc, dispute`.execute(db);
  return grouped(rows.map(({ player, ...news }) => ({ player, news })));
}

async function countQueues(db: Database, players: readonly string[]): Promise<Map<string, number>> {
  const moderators = db.selectFrom('moderators').select('player_id').where(sql<boolean>`player_id = any (${players})`);
  const counts = new Map<string, number>();
  for (const { player_id } of await moderators.execute()) counts.set(player_id, await countWaiting(db, player_id));
  return counts;
}

export async function gatherModerationNews({ db, clock }: Platform, players: readonly string[]) {
  const now = clock.now();
  const rulings = await findRulings(db, players, now - CASES_FOR_MS);
  const disputes = await findDisputes(db, players, now - CASES_FOR_MS);
  const recent = await findActsSince(db, players, now - ACTS_FOR_MS);
  const acts = grouped(recent.flatMap((news) => news.concerned.map(({ id }) => ({ player: id, news }))));
  const sanctions = await findSanctions(db, players, now);
  const queues = await countQueues(db, players);
  const playerOf = await findPlayers(db, players);
  return (player: string): ModerationNews => ({
    you: playerOf(player),
    rulings: rulings.get(player) ?? [],
    disputes: disputes.get(player) ?? [],
    acts: acts.get(player) ?? [],
    sanctions: sanctions(player),
    queue: queues.get(player) ?? null,
  });
}
