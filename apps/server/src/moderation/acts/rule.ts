import type { ActType, NewAct } from '@ninelives/events';
import { ApiError } from '../../platform/api-error.ts';
import type { Database } from '../../platform/storage/tables.ts';
import type { RoomServices } from '../../rooms/services.ts';
import type { Entry } from '../log.ts';

export type ActOf<Type extends ActType> = Extract<NewAct, { type: Type }>;

export interface Plan extends Entry {
  /** What is committed together with the log's entry. */
  store?(transaction: Database): Promise<void>;
}

export interface Rule<Type extends ActType> {
  /** Throws if the act may not be done. It changes nothing. */
  plan(services: RoomServices, act: ActOf<Type>, moderator: string): Promise<Plan>;
  /** Carries a logged act into matches, rooms and caches. A repeated request runs it again, to finish what a failure left. */
  spread?(services: RoomServices, act: ActOf<Type>, moderator: string): Promise<void>;
}

export type Rules<Type extends ActType> = { [Each in Type]: Rule<Each> };

export function requireOutsider(moderator: string, parties: readonly string[]): void {
  if (parties.includes(moderator)) throw new ApiError('own-case');
}
