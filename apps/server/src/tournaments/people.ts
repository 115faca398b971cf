import { distinctNames, FORMER_PLAYER } from '@ninelives/events';
import type { Platform } from '../platform/platform.ts';
import { findSuspended } from '../players/sanctions.ts';
import type { TournamentState } from './state.ts';

/** What a tournament's events leave to the accounts. */
export interface People {
  nameOf(player: string): string;
  isBarred(player: string): boolean;
  isErased(player: string): boolean;
}

/** Of two who look alike, the one who came later gets a number. So nobody takes the organiser's name by entering. */
export async function readPeople({ db, clock }: Platform, state: TournamentState): Promise<People> {
  const { founder, entrants, organiser } = state;
  const ids = [...new Set([founder, ...entrants.map(({ player }) => player), organiser])];
  const rows = await db.selectFrom('players').select(['id', 'name', 'erased_at']).where('id', 'in', ids).execute();
  const accounts = new Map(rows.map((row) => [row.id, row]));
  const suspended = await findSuspended(db, ids, clock.now());
  const erased = new Set(ids.filter((id) => accounts.get(id)?.erased_at !== null));
  const names = distinctNames(ids.map((id) => accounts.get(id)?.name ?? FORMER_PLAYER));
  const byId = new Map(ids.map((id, index) => [id, names[index]]));
  return {
    nameOf: (player) => byId.get(player) ?? FORMER_PLAYER,
    isBarred: (player) => suspended.has(player) || erased.has(player),
    isErased: (player) => erased.has(player),
  };
}
