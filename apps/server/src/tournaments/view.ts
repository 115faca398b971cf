import { standingsOf, tournamentCommitment } from '@ninelives/engine';
import type { Tournament } from '@ninelives/events';
import type { Moment } from './moment.ts';
import { entrantOf, playersWho, statusOf, type TournamentState } from './state.ts';
import { checkInTimeOf, heldBy, isCheckInOpen, limitTimeOf, nextRoundOf, startTimeOf } from './timetable.ts';

export type SharedView = Omit<Tournament, 'you'>;

/** What everyone may see. Each field is named here, so that the secret and the invitation cannot slip out. */
export function sharedView(
  state: TournamentState,
  seq: number,
  nameOf: (player: string) => string,
  moment: Pick<Moment, 'at' | 'troubleAt' | 'mayStart'>,
): SharedView {
  const { id, organiser, settings, secret, entrants, rounds } = state;
  const next = nextRoundOf(state);
  const players = entrants.map(({ player }) => player);
  return {
    id,
    seq,
    status: statusOf(state),
    organiser: { player: organiser, name: nameOf(organiser) },
    settings,
    commitment: tournamentCommitment(secret),
    secret: state.isFinished ? secret : null,
    standings: standingsOf(players, rounds, playersWho(state, 'removed')).map((tally) => ({
      ...tally,
      name: nameOf(tally.player),
      status: entrantOf(state, tally.player)?.status ?? 'withdrawn',
    })),
    rounds: [...rounds],
    timeCalledAt: limitTimeOf(state, moment.troubleAt),
    next: next && {
      ...next,
      startsAt: startTimeOf(state),
      checkInAt: isCheckInOpen(state, moment.at) ? null : checkInTimeOf(state),
      heldBy: heldBy(state, moment),
    },
  };
}

export const ownView = (state: TournamentState, player: string | null): Tournament['you'] => ({
  player,
  entropy: state.entropies.get(player ?? '') ?? null,
  invitation: player === state.organiser ? state.invitation : null,
});
