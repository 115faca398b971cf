import { choiceOf, type Game, hasEnded, seatOfPlayer } from '@ninelives/engine';
import type { Circumstances, MatchEvent, Player } from '@ninelives/events';
import { ApiError } from '../platform/api-error.ts';
import { derivedId } from '../platform/storage/ids.ts';
import type { Database } from '../platform/storage/tables.ts';
import { RESERVATION_MS } from './doorkeeper.ts';
import type { LiveMatch } from './live-match.ts';
import type { Matches } from './matches.ts';
import { atPace } from './pace.ts';
import { playersAt } from './seating.ts';
import { isPruned } from './storage/pruned.ts';

interface Needs {
  db: Database;
  matches: Matches;
  newSeed(): string;
}

/** Opens a lobby for the table of `game`, unless there is one with this id already. */
async function openLike({ matches, newSeed }: Needs, game: Game, id: string, host: string): Promise<LiveMatch> {
  const { clock, visibility } = game;
  const seats = game.status === 'finished' ? game.seats.length : game.capacity;
  const settings = { match: id, seed: newSeed(), ...choiceOf(game), seats, clock, visibility, host };
  const next = await matches.create(settings, (proposal, at) => {
    proposal.annotate(at, { type: 'follows', match: game.id });
    proposal.annotate(at, { type: 'reserved', players: playersAt(game), until: at + atPace(clock, RESERVATION_MS) });
    for (const { name, level } of game.seats) if (level) proposal.decide({ type: 'add-bot', at, name, level });
  });
  await next.catchUp();
  return next;
}

/** A pruned match's id is never used again, since its players' records still hold its commitment. */
async function idAfter(needs: Needs, match: string, seed: Game['seed']): Promise<string> {
  const id = derivedId(`rematch:${match}:${seed}`);
  return (await isPruned(needs.db, id)) ? idAfter(needs, id, seed) : id;
}

/** The next match's id follows from this one's, so every player on every node is sent to the same table. */
export async function rematch(needs: Needs, match: LiveMatch, player: Player): Promise<LiveMatch> {
  const { game } = match;
  const seat = seatOfPlayer(game, player.id);
  if (seat === null) throw new ApiError('not-a-player');
  if (!hasEnded(game)) throw new ApiError('match-not-ended');
  if (await isPruned(needs.db, game.id)) throw new ApiError('not-found', 'This match has been pruned.');

  // Follows the chain of rematches, past any that were cancelled or played, to the first that has not ended.
  let [next, { seed }] = [match, game];
  do {
    if (next.game.status === 'finished') seed = next.game.seed;
    next = await openLike(needs, game, await idAfter(needs, next.game.id, seed), player.id);
  } while (hasEnded(next.game));

  const offered = next.game.id;
  if (next.game.status === 'playing') {
    if (seatOfPlayer(next.game, player.id) !== null) return next;
    throw new ApiError('already-started', 'The others have started the next match. Ask again when it has ended.');
  }
  await match.submit((proposal, at) => {
    if (proposal.circumstances.rematch?.match !== offered)
      proposal.annotate(at, { type: 'rematch', match: offered, seat });
  });
  match.announce({ type: 'rematch', match: offered, seat });
  return next;
}

const closeOffer = (match: LiveMatch, offered: string) =>
  match.submit((proposal, at) => {
    if (proposal.circumstances.rematch?.match === offered)
      proposal.annotate(at, { type: 'rematch-closed', match: offered });
  });

/** Withdraws the offer of a lobby that these events have dealt, cancelled, or left with nobody in it. */
export async function withdrawOffer(
  { matches }: Needs,
  next: Game,
  events: readonly MatchEvent[],
  { annotations }: Circumstances,
): Promise<void> {
  const follows = annotations.find((noted) => noted.type === 'follows');
  const isDeserted = events.at(-1)?.type === 'unseated' && playersAt(next).length === 0;
  const isClosed = isDeserted || events.some(({ type }) => type === 'dealt' || type === 'cancelled');
  if (follows && isClosed) await closeOffer(await matches.get(follows.match), next.id);
}

/** Makes sure that an offer is still good before a new socket is told of it. */
export async function reviewOffer({ db, matches }: Needs, match: LiveMatch): Promise<void> {
  const offer = match.circumstances.rematch;
  if (!offer) return;
  const isOpen = !(await isPruned(db, offer.match)) && (await matches.current(offer.match)).game.status === 'lobby';
  if (!isOpen) await closeOffer(match, offer.match);
}
