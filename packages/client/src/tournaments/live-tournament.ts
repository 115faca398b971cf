import type { Tournament, TournamentFrame } from '@ninelives/events';
import { route } from '../http/http.ts';
import { type ConnectionState, Followed } from '../live/followed.ts';
import type { ClientParts } from '../parts.ts';

interface Known {
  /** Null until it first arrives. */
  readonly tournament: Tournament | null;
}

/** A snapshot of a tournament. It is replaced whenever anything changes, and never changed in place. */
export type TournamentState = Known & ConnectionState;

/** A tournament as it happens. Get one from `client.tournaments.connect`. */
export class LiveTournament extends Followed<TournamentFrame, Known> {
  constructor(id: string, parts: Pick<ClientParts, 'nodes' | 'credentials'>) {
    super(route`/api/tournaments/${id}/ws`, parts, { tournament: null });
  }

  protected receive(frame: TournamentFrame): void {
    if (frame.type !== 'tournament') return;
    const kept = this.getState().tournament?.rounds.slice(0, frame.roundsKept) ?? [];
    this.publish({ tournament: { ...frame.tournament, rounds: [...kept, ...frame.tournament.rounds] } });
  }
}
