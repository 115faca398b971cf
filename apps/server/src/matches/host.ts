// The host of a match outside a room. While they are gone the role is lent to a guest, and it is theirs again on return.
import { isPlayedByBot } from '@ninelives/engine';
import type { Whereabouts } from '../players/whereabouts.ts';
import type { LiveMatch } from './live-match.ts';
import { atPace, PATIENCE_MS } from './pace.ts';
import { playersAt } from './seating.ts';
import type { MatchServices } from './services.ts';
import type { AnnotatedGame } from './table.ts';

export const hostOf = ({ game, circumstances }: AnnotatedGame): string | null => circumstances.host ?? game.host;

const isInRoom = ({ circumstances }: AnnotatedGame) => circumstances.room !== null;

/** The match's creator counts even while the role is lent, since asking shows that they are back. Not so in a room. */
export const isHost = (match: AnnotatedGame, player: string): boolean =>
  hostOf(match) === player || (match.game.host === player && !isInRoom(match));

function rightfulHost(match: AnnotatedGame, whereabouts: Whereabouts): string | null {
  const { game } = match;
  const [first, present] = [game.host, hostOf(match)];
  if (first === null || present === null) return null;
  // The app calls nobody to a match in which they have no seat, so its other pages do not count for them.
  const absenceOf = (player: string) =>
    (playersAt(game).includes(player)
      ? whereabouts.absenceFromMatch(player, game.id)
      : whereabouts.absenceFrom(player, [game.id])) ?? 0;
  if (absenceOf(first) === 0) return first;
  const guests = game.seats.flatMap(({ player }, seat) => (player && !isPlayedByBot(game, seat) ? player : []));
  const hasLeft = present !== first && !guests.includes(present);
  if (!hasLeft && absenceOf(present) < atPace(game.clock, PATIENCE_MS)) return present;
  return guests.find((guest) => absenceOf(guest) === 0) ?? present;
}

/** In play a majority can do all that a host can, so only a role that has been lent is followed there. */
const mayChangeHost = (match: LiveMatch) =>
  match.game.host !== null && !isInRoom(match) && (match.game.status === 'lobby' || hostOf(match) !== match.game.host);

/** Passes the role on, or back, in the matches that someone is watching on this node. */
export async function reviewHosts({ matches, presence }: MatchServices): Promise<void> {
  const hosted = matches.watched().filter(mayChangeHost);
  const hostsBefore = new Map(hosted.map((match) => [match, hostOf(match)]));
  const whereabouts = await presence.locate(
    hosted.flatMap(({ game }) => [game.host ?? [], playersAt(game)].flat()),
    hosted.map(({ game }) => game.id),
  );
  for (const match of hosted.filter((one) => rightfulHost(one, whereabouts) !== hostOf(one))) {
    await match.submit((proposal, at) => {
      // Another node has passed the role on, by newer whereabouts than these.
      if (hostOf(proposal) !== hostsBefore.get(match)) return;
      const player = rightfulHost(proposal, whereabouts);
      if (player !== null && player !== hostOf(proposal)) proposal.annotate(at, { type: 'host', player });
    });
  }
}
