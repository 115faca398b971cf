import { asPersonName, distinctName, namingSchema } from '@ninelives/events';
import type { FastifyRequest } from 'fastify';
import type { MatchServices } from '../matches/services.ts';
import { ApiError } from '../platform/api-error.ts';
import { Chore, runWhileOpen } from '../platform/chore.ts';
import { type Routes, routeOf } from '../platform/http/routes.ts';
import { findCaller } from '../players/authentication.ts';
import { findSanctions, refusalFor, sanctionsOf } from '../players/sanctions.ts';
import { hearOfActs } from './announcements.ts';
import { removedNamesOf } from './log.ts';

const RENAMING = 'PATCH /api/me';

/** The ways of putting words before other players. Disputes, replies and reports stay open to the muted. */
const SPEAKING = [RENAMING, 'POST /api/rooms/:id/chat', 'PUT /api/matches/:id/notes/:seq', 'POST /api/tournaments'];

/** A suspended player may read, and keep or erase their account. Whatever else is added is closed to them. */
const OPEN_TO_THE_SUSPENDED =
  /^(GET|HEAD|OPTIONS) |^DELETE \/api\/me$|^\w+ \/api\/(players|me\/token|me\/recovery|session|recovery)$/;

async function refuseSanctioned({ db, clock }: MatchServices, request: FastifyRequest): Promise<void> {
  const route = routeOf(request);
  if (OPEN_TO_THE_SUSPENDED.test(route)) return;
  // A token that is no player's is left to the route, which may be the admin's.
  const player = await findCaller(db, request);
  if (!player) return;

  const { mute, suspension } = await sanctionsOf(db, player.id, clock.now());
  if (suspension) throw refusalFor('suspended', suspension);
  if (mute && SPEAKING.includes(route)) throw refusalFor('muted', mute);
  if (route !== RENAMING) return;
  const { name } = namingSchema.parse(request.body);
  const removed = await removedNamesOf(db, player.id);
  const isRemoved = (wanted: string) => distinctName(wanted, removed) !== wanted;
  if (isRemoved(name) || isRemoved(asPersonName(name))) throw new ApiError('name-removed');
}

async function restrainSockets({ db, clock, sessions }: MatchServices): Promise<void> {
  // Listed before the read, since a socket that says hello during it reads newer sanctions for itself.
  const known = [...sessions].filter(({ playerId }) => playerId !== null);
  if (known.length === 0) return;
  // Few players are ever sanctioned, and thousands may be connected.
  const sanctions = await findSanctions(db, 'everyone', clock.now());
  for (const session of known) if (session.playerId) session.restrain(sanctions(session.playerId));
}

/** Holds every request and every open socket to the mutes and suspensions that are in force. */
export const enforcement: Routes<MatchServices> = async (app, services) => {
  const restraining = new Chore('sanctions', services.log, () => restrainSockets(services));
  runWhileOpen(app, [restraining]);
  services.signals.on('moderated', () => void restraining.run());
  const unsubscribe = hearOfActs(services);
  app.addHook('onClose', async () => unsubscribe());
  app.addHook('preHandler', (request) => refuseSanctioned(services, request));
};
