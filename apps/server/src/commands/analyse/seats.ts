// Which seat of a log the flags point at.
import type { Game } from '@ninelives/engine';
import { UserError } from '../../platform/errors.ts';
import { inputName } from '../log-input.ts';

export interface Subject {
  seat?: number;
  player?: string;
}

/** Undefined if the player did not sit at this table. An id counts before a name. */
export function seatIn(file: string, { seats }: Game, { seat, player }: Subject): number | undefined {
  if (player !== undefined) {
    const byId = seats.findIndex((seated) => seated.player === player);
    const named = [...seats.keys()].filter((index) => seats[index]?.name === player);
    if (byId >= 0 || named.length < 2) return byId >= 0 ? byId : named[0];
    throw new UserError(
      `${inputName(file)}: seats ${named.join(' and ')} are both called ${player}, so give a player's id`,
    );
  }
  const chosen =
    seat ??
    Math.max(
      seats.findIndex((seated) => seated.player !== null),
      0,
    );
  if (chosen in seats) return chosen;
  throw new UserError(`--seat ${chosen}: the match has ${seats.length} seats, which count from 0 (${inputName(file)})`);
}

/** The id of the one player who sat in most of the matches, or undefined if only bots did. */
export function regularOf(games: readonly Game[]): string | undefined {
  const ids = games.flatMap(({ seats }) => seats.flatMap(({ player }) => player ?? []));
  const countOf = (id: string | undefined) => ids.filter((other) => other === id).length;
  const [first, second] = [...new Set(ids)].sort((one, other) => countOf(other) - countOf(one));
  if (second === undefined || countOf(first) > countOf(second)) return first;
  throw new UserError('several players are in as many of these matches, so choose one with --player or --seat');
}
