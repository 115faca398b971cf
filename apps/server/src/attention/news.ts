import type { Attention } from '@ninelives/events';
import { findUnfinished } from '../matches/listing.ts';
import type { LiveMatch } from '../matches/live-match.ts';
import type { MatchServices } from '../matches/services.ts';
import { isOutage } from '../platform/storage/errors.ts';
import { findRoomsOf, summarise } from '../rooms/listing.ts';
import { findTournamentCalls } from '../tournaments/listing.ts';
import { byPlayer } from './by-player.ts';
import { gatherModerationNews } from './moderation-news.ts';

const MATCHES_FOLLOWED = 50;
const ROOMS_LISTED = 10;
const TOURNAMENTS_LISTED = 10;

export interface News extends Omit<Attention, 'matches'> {
  matches: readonly LiveMatch[];
}

async function findMatches({ db, matches }: MatchServices, players: readonly string[]) {
  const rows = await findUnfinished(db, players, ['lobby', 'playing']);
  const ids = byPlayer(
    rows.map((row) => [row.player_id, row.match_id]),
    MATCHES_FOLLOWED,
  );
  const loaded = new Map<string, LiveMatch | null>();
  for (const id of new Set([...ids.values()].flat())) {
    // One that nobody has been watching may be behind. One that cannot be read is left out.
    const loading = matches.peek(id)?.audience.size ? matches.get(id) : matches.current(id);
    loaded.set(id, await loading.catch((error) => (isOutage(error) ? Promise.reject(error) : null)));
  }
  return (player: string) => ids.get(player)?.flatMap((id) => loaded.get(id) ?? []) ?? [];
}

async function findRooms(services: MatchServices, players: readonly string[]) {
  const rows = await findRoomsOf(services.db, players, ROOMS_LISTED);
  const summaries = await summarise(services, rows);
  return byPlayer(
    summaries.map((summary, index) => [rows[index]?.player ?? '', summary]),
    ROOMS_LISTED,
  );
}

/** Reads what concerns any number of players in a few queries, and returns the function that gives one player's part. */
export async function gatherNews(
  services: MatchServices,
  players: readonly string[],
): Promise<(player: string) => News> {
  const rooms = await findRooms(services, players);
  const tournaments = byPlayer(
    await findTournamentCalls(services.db, players, services.clock.now()),
    TOURNAMENTS_LISTED,
  );
  const moderation = await gatherModerationNews(services, players);
  const matchesOf = await findMatches(services, players);
  return (player) => ({
    matches: matchesOf(player),
    rooms: rooms.get(player) ?? [],
    tournaments: tournaments.get(player) ?? [],
    ...moderation(player),
  });
}
