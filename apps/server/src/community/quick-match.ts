import { type Game, LOBBY_LIFETIME_MS, seatOfPlayer } from '@ninelives/engine';
import type { QuickMatch } from '@ninelives/events';
import { sql } from 'kysely';
import { change } from '../matches/change.ts';
import type { LiveMatch } from '../matches/live-match.ts';
import { checkPlayable, openMatch } from '../matches/lobby.ts';
import { expectAt, findGone, unseatGone } from '../matches/seating.ts';
import { MAX_LOBBY_EVENTS } from '../platform/limits/limits.ts';
import { newId } from '../platform/storage/ids.ts';
import { countBots } from './bots.ts';
import type { CommunityNeeds } from './needs.ts';
import type { CommunityTables } from './tables.ts';

/** A lobby with a log this long is replaced when it is empty, so that few matches carry others' comings and goings. */
const WORN_EVENTS = 100;
/** With a log this long it is replaced even if people are waiting, since it would soon refuse every join. */
const WORN_OUT_EVENTS = MAX_LOBBY_EVENTS - 100;

type Queue = Omit<CommunityTables['quick_lobbies'], 'match_id'>;

/** The id of the lobby that is filling. When several nodes find it `spent`, the first to write chooses the new one. */
async function fillingLobbyId({ db }: CommunityNeeds, queue: Queue, spent: string | null): Promise<string> {
  const isSpent = sql`quick_lobbies.match_id = ${spent}`;
  const { match_id } = await db
    .insertInto('quick_lobbies')
    .values({ ...queue, match_id: newId() })
    .onConflict((conflict) =>
      conflict.columns(['edition', 'seats']).doUpdateSet({
        match_id: sql`case when ${isSpent} then excluded.match_id else quick_lobbies.match_id end`,
      }),
    )
    .returning('match_id')
    .executeTakeFirstOrThrow();
  return match_id;
}

/** Nobody should be dealt in with someone who has closed the page, nor sit down in a lobby that is about to expire. */
async function tidy(services: CommunityNeeds, match: LiveMatch, player: string): Promise<Game> {
  if (seatOfPlayer(match.game, player) !== null) await expectAt(services, match.game, player);
  const gone = await findGone(services, match, player, () => false);
  return change(match, (proposal, at) => {
    unseatGone(proposal, at, gone);
    const { status, seats, createdAt, seq } = proposal.game;
    if (status !== 'lobby') return null;
    const isStale = seats.length === 0 && (at - createdAt > LOBBY_LIFETIME_MS / 2 || seq >= WORN_EVENTS);
    return isStale || seq >= WORN_OUT_EVENTS ? proposal.decide({ type: 'cancel', at, reason: 'closed' }) : null;
  });
}

/** The lobby that everyone with this wish is sent to, on any node. It seats nobody: the commitment is seen first. */
export async function findQuickMatch(services: CommunityNeeds, player: string, wish: QuickMatch): Promise<LiveMatch> {
  checkPlayable(wish);
  const isBot = (await countBots(services.db, [player])) > 0;
  const queue: Queue = isBot ? { ...wish, edition: `${wish.edition} for bots` } : wish;
  for (let id: string | null = null; ; ) {
    id = await fillingLobbyId(services, queue, id);
    const match = await openMatch(services, null, wish, id);
    if ((await tidy(services, match, player)).status === 'lobby') return match;
  }
}
