import type { Act, ActType, NewAct } from '@ninelives/events';
import { derivedId, newId } from '../../platform/storage/ids.ts';
import type { RoomServices } from '../../rooms/services.ts';
import { announceAct } from '../announcements.ts';
import { append, isLogged, readAct } from '../log.ts';
import { ON_MATCHES } from './on-matches.ts';
import { ON_PLAYERS } from './on-players.ts';
import { ON_ROOMS } from './on-rooms.ts';
import { ON_WORDS } from './on-words.ts';
import type { Rule, Rules } from './rule.ts';

const RULES: Rules<ActType> = { ...ON_MATCHES, ...ON_ROOMS, ...ON_PLAYERS, ...ON_WORDS };

/** The log is written first, so that nothing is ever done without its entry. */
export async function perform(services: RoomServices, moderator: string, act: NewAct): Promise<Act> {
  const { db, clock } = services;
  const rule = RULES[act.type] as Rule<ActType>;
  const id = act.key === undefined ? newId() : derivedId(JSON.stringify(['act', moderator, act]));

  try {
    const { store, ...entry } = await rule.plan(services, act, moderator);
    const signed = { ...entry, id, moderator, type: act.type, reason: act.reason, at: clock.now() };
    await db.transaction().execute(async (transaction) => {
      if (await append(transaction, signed)) await store?.(transaction);
    });
  } catch (error) {
    // A repeated request is refused because its first try was carried out. That counts as success.
    if (!(await isLogged(db, id))) throw error;
  }
  announceAct(services);
  await rule.spread?.(services, act, moderator);
  return readAct(db, id);
}
