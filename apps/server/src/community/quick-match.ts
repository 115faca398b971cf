import { type Game, LOBBY_LIFETIME_MS } from '@ninelives/engine';
import type { QuickMatch } from '@ninelives/events';
import { sql } from 'kysely';
import type { LiveMatch } from '../matches/live-match.ts';
import { change, checkPlayable, openMatch } from '../matches/lobby.ts';
import { MAX_LOBBY_EVENTS } from '../platform/limits/limits.ts';
import { newId } from '../platform/storage/ids.ts';
import type { CommunityNeeds } from './needs.ts';

/** A waiting player who has had no socket, and has not asked again, for this long has gone. */
export const ABSENCE_MS = 30_000;

/** A lobby with a log this long is replaced when it is empty, so that few matches carry others' comings and goings. */
const WORN_EVENTS = 100;
/** This one is replaced whoever is waiting, since soon nobody could join them. */
const WORN_OUT_EVENTS = MAX_LOBBY_EVENTS - 100;

const stamps = (players: readonly (string | null)[], at: number) =>
  Object.fromEntries(players.flatMap((player) => (player === null ? [] : [[player, at]])));

/** The id of the lobby that is filling. Of nodes that find the same one `spent`, the first names the next. */
async function fillingLobbyId({ db }: CommunityNeeds, wish: QuickMatch, spent: string | null): Promise<string> {
  const isSpent = sql`quick_lobbies.match_id = ${spent}`;
  const { match_id } = await db
    .insertInto('quick_lobbies')
    .values({ ...wish, match_id: newId() })
    .onConflict((conflict) =>
      conflict.columns(['edition', 'seats']).doUpdateSet({
        match_id: sql`case when ${isSpent} then excluded.match_id else quick_lobbies.match_id end`,
        seen: sql`case when ${isSpent} then excluded.seen else quick_lobbies.seen end`,
      }),
    )
    .returning('match_id')
    .executeTakeFirstOrThrow();
  return match_id;
}

/** Notes that `player` is here, and names those who are not. Someone who came by a link starts to count now. */
async function findAbsent({ db, clock }: CommunityNeeds, game: Game, player: string): Promise<string[]> {
  const now = clock.now();
  const seated = game.seats.map((seat) => seat.player);
  const [firstSeen, justSeen] = [seated, [player]].map((players) => JSON.stringify(stamps(players, now)));
  const lobby = await db
    .updateTable('quick_lobbies')
    .set({ seen: sql`${firstSeen}::text::jsonb || seen || ${justSeen}::text::jsonb` })
    .where('match_id', '=', game.id)
    .returning('seen')
    .executeTakeFirst();
  return Object.entries(lobby?.seen ?? {}).flatMap(([id, at]) => (now - at > ABSENCE_MS ? [id] : []));
}

/** Nobody should be dealt in with someone who has closed the page, nor sit down in a lobby that is about to expire. */
async function tidy(services: CommunityNeeds, match: LiveMatch, player: string): Promise<Game> {
  const absent = await findAbsent(services, match.game, player);
  return change(match, (proposal, at) => {
    const { status, seats, createdAt, seq } = proposal.game;
    if (status !== 'lobby') return null;
    const empty = seats.flatMap((seat, index) => (absent.some((id) => id === seat.player) ? [index] : []));
    for (const seat of empty.toReversed()) proposal.decide({ type: 'unseat', at, seat });
    const isStale = empty.length === seats.length && (at - createdAt > LOBBY_LIFETIME_MS / 2 || seq >= WORN_EVENTS);
    return isStale || seq >= WORN_OUT_EVENTS ? proposal.decide({ type: 'cancel', at, reason: 'closed' }) : null;
  });
}

/** The lobby that everyone with this wish is sent to, on any node. It seats nobody: the commitment is seen first. */
export async function findQuickMatch(services: CommunityNeeds, player: string, wish: QuickMatch): Promise<LiveMatch> {
  checkPlayable(wish);
  for (let id: string | null = null; ; ) {
    id = await fillingLobbyId(services, wish, id);
    const match = await openMatch(services, null, wish, id);
    if ((await tidy(services, match, player)).status === 'lobby') return match;
  }
}

/** Tells the other nodes who is waiting on this one's sockets. */
export async function noteWhoWaits({ db, clock, sessions }: CommunityNeeds): Promise<void> {
  const waiting = new Map<string, (string | null)[]>();
  for (const { feed } of sessions) {
    if (!feed || feed.seat === null) continue;
    const { id, status, host } = feed.match.game;
    if (status === 'lobby' && host === null) waiting.set(id, [...(waiting.get(id) ?? []), feed.player]);
  }
  for (const [match, players] of waiting) {
    const seen = sql<string>`seen || ${JSON.stringify(stamps(players, clock.now()))}::text::jsonb`;
    await db.updateTable('quick_lobbies').set({ seen }).where('match_id', '=', match).execute();
  }
}
