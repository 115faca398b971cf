import { randomInt } from 'node:crypto';
import { seatOfPlayer } from '@ninelives/engine';
import type { Player, Sanctions } from '@ninelives/events';
import { isModerator } from '../../disputes/docket.ts';
import { findUnfinished } from '../../matches/listing.ts';
import { ApiError } from '../../platform/api-error.ts';
import type { Database } from '../../platform/storage/tables.ts';
import { renameAccount } from '../../players/accounts.ts';
import { markHidden } from '../../players/hidden-names.ts';
import { sanctionsOf } from '../../players/sanctions.ts';
import type { Step } from '../../rooms/decide.ts';
import { findRoomsOf } from '../../rooms/listing.ts';
import type { RoomServices } from '../../rooms/services.ts';
import { memberOf } from '../../rooms/state.ts';
import { requireSomebody } from '../people.ts';
import { closeNameReports, lastReportedName } from '../reports.ts';
import { type Plan, type Rules, requireOutsider } from './rule.ts';

const ROOMS_TOLD = 100;

async function examine(db: Database, player: string, moderator: string): Promise<Player> {
  requireOutsider(moderator, [player]);
  return requireSomebody(db, player);
}

async function impose(
  { db, clock }: RoomServices,
  player: string,
  forMs: number | null,
  moderator: string,
): Promise<Plan> {
  await examine(db, player, moderator);
  return { player, concerned: [player], until: forMs === null ? null : clock.now() + forMs };
}

const lifting =
  (sanction: keyof Sanctions) =>
  async ({ db, clock }: RoomServices, { player }: { player: string }, moderator: string): Promise<Plan> => {
    await examine(db, player, moderator);
    if (!(await sanctionsOf(db, player, clock.now()))[sanction]) throw new ApiError('nothing-to-do');
    return { player, concerned: [player] };
  };

/** Otherwise a moderator could hand an opponent's seat to a bot. */
async function requireNoMatchTogether(db: Database, player: string, moderator: string): Promise<void> {
  const seats = await findUnfinished(db, [player, moderator], ['playing']);
  if (new Set(seats.map(({ match_id }) => match_id)).size < seats.length) throw new ApiError('own-case');
}

/** So that nobody waits for someone who cannot come. They stay members of their rooms, for when they are back. */
async function withdraw({ db, matches, rooms }: RoomServices, player: string): Promise<void> {
  const sitOut: Step = (room) =>
    (memberOf(room, player)?.wish ?? 'watch') === 'watch' ? [] : [{ type: 'wished', player, wish: 'watch' }];
  for (const { id } of await findRoomsOf(db, [player], ROOMS_TOLD)) await rooms.get(id).submit(null, [sitOut]);

  for (const { match_id } of await findUnfinished(db, [player], ['lobby', 'playing'])) {
    await (await matches.current(match_id)).submit((proposal, at) => {
      const seat = seatOfPlayer(proposal.game, player);
      if (proposal.game.status === 'lobby') proposal.unseat(at, player, 'gone');
      else if (seat !== null && proposal.game.status === 'playing') proposal.replace(at, seat, 'absent');
    });
  }
}

export const ON_PLAYERS: Rules<'rename' | 'mute' | 'unmute' | 'suspend' | 'unsuspend'> = {
  rename: {
    async plan({ db }, { player, name = `Player ${randomInt(1000, 10_000)}` }, moderator) {
      const present = await examine(db, player, moderator);
      // Someone who has changed a reported name may keep the new one, while the old one leaves their matches.
      const removed = [present.name, await lastReportedName(db, player)].find((old) => old !== name);
      return {
        ...{ player, concerned: [player], exhibit: removed },
        async store(transaction) {
          await renameAccount(transaction, player, name);
          await markHidden(transaction, player);
          await closeNameReports(transaction, player, moderator);
        },
      };
    },
    async spread({ db, names, onRename }, { player }) {
      const renamed = await requireSomebody(db, player);
      await names.hide(player);
      await Promise.all(onRename.map((follow) => follow(renamed)));
    },
  },

  mute: { plan: (services, { player, forMs }, moderator) => impose(services, player, forMs, moderator) },
  unmute: { plan: lifting('mute') },

  suspend: {
    async plan(services, { player, forMs }, moderator) {
      const plan = await impose(services, player, forMs, moderator);
      if (await isModerator(services.db, player)) throw new ApiError('is-a-moderator');
      await requireNoMatchTogether(services.db, player, moderator);
      return plan;
    },
    async spread(services, { player }) {
      if ((await sanctionsOf(services.db, player, services.clock.now())).suspension) await withdraw(services, player);
    },
  },
  unsuspend: { plan: lifting('suspension') },
};
