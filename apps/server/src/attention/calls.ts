import { seatOfPlayer } from '@ninelives/engine';
import type { MatchCall } from '@ninelives/events';
import type { LiveMatch } from '../matches/live-match.ts';
import { wasRemoved } from '../matches/moves.ts';
import type { HiddenNames } from '../players/hidden-names.ts';

/** What a match wants of a player, or null if it is no longer theirs to play. */
function callOf(match: LiveMatch, player: string, names: HiddenNames): MatchCall | null {
  const { id, edition, status, seats, prompt } = match.game;
  const { room, tournament, paused, cutShort } = match.circumstances;
  const seat = seatOfPlayer(match.game, player);
  if (seat === null || (status !== 'lobby' && status !== 'playing') || cutShort || wasRemoved(match, player))
    return null;
  const away = seats[seat]?.away ?? false;
  const isAsked = prompt?.seats.includes(seat) && !paused && !away;
  return {
    ...{ id, room, tournament, edition, status, away, paused: paused !== null },
    others: names
      .over(seats)
      .filter((_, other) => other !== seat)
      .map(({ name }) => name),
    prompt: prompt && isAsked ? { id: prompt.id, kind: prompt.kind, deadline: prompt.deadline } : null,
  };
}

const NOT_URGENT = { playing: Number.MAX_SAFE_INTEGER - 1, lobby: Number.MAX_SAFE_INTEGER };
const urgencyOf = ({ prompt, status }: MatchCall) => prompt?.deadline ?? NOT_URGENT[status];

/** The nearest deadline first, and lobbies last. */
export const callsTo = (player: string, matches: Iterable<LiveMatch>, names: HiddenNames): MatchCall[] =>
  [...matches]
    .flatMap((match) => callOf(match, player, names) ?? [])
    .sort((one, other) => urgencyOf(one) - urgencyOf(other));
