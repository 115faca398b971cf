import type { Round, Tournament, TournamentCommand, TournamentStanding, TournamentTable } from '@ninelives/events';
import { client } from '../api/client.ts';
import { type Action, useAction } from '../api/useAction.ts';

export const standingOf = ({ standings }: Tournament, player: string | null): TournamentStanding | undefined =>
  standings.find((standing) => standing.player === player);

export const nameIn = (tournament: Tournament, player: string): string => standingOf(tournament, player)?.name ?? '';

export const isOrganiser = ({ organiser, you }: Tournament): boolean => organiser.player === you.player;

export const countCheckedIn = ({ standings }: Tournament): number =>
  standings.filter(({ status }) => status === 'checked-in').length;

export const takesEntries = ({ next, settings }: Tournament): boolean =>
  next !== null && !next.final && settings.entry !== 'closed';

/** The player's table in a round, with its number. */
export function tableIn(
  round: Round | undefined,
  player: string | null,
): (TournamentTable & { number: number }) | null {
  const index = round?.tables.findIndex(({ players }) => players.some((one) => one === player)) ?? -1;
  const table = round?.tables[index];
  return table ? { ...table, number: index + 1 } : null;
}

/** The table at which the player is playing now. */
export function tableInPlay({ rounds }: Tournament, player: string | null) {
  const round = rounds.at(-1);
  const table = tableIn(round, player);
  return table && round?.dealtAt !== null && table.result === null ? table : null;
}

/** Sends commands to a tournament. The answer is not needed, since its socket brings the change. */
export function useCommands({ id }: Tournament): Action & { send(command: TournamentCommand): void } {
  const action = useAction();
  return { ...action, send: (command) => action.run(() => client.tournaments.send(id, command)) };
}
