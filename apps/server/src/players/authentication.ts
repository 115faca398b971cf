import { type Player, TOKEN_HEADER } from '@ninelives/events';
import type { FastifyRequest } from 'fastify';
import { ApiError } from '../platform/api-error.ts';
import type { Database } from '../platform/storage/tables.ts';
import { findByToken } from './accounts.ts';

type Request = Pick<FastifyRequest, 'headers'>;

export function bearerToken({ headers }: Request): string | undefined {
  const ownHeader = headers[TOKEN_HEADER];
  if (typeof ownHeader === 'string') return ownHeader;
  // Another scheme belongs to a proxy in front of the server.
  return /^bearer\b *(.*)$/i.exec(headers.authorization ?? '')?.[1];
}

export function requireToken(request: Request): string {
  const token = bearerToken(request);
  if (token === undefined) throw new ApiError('unauthorized');
  return token;
}

const callers = new WeakMap<Request, Promise<Player | undefined>>();

/** The player of the request's token, if there is one. A hook and the route share one look-up. */
export function findCaller(db: Database, request: Request): Promise<Player | undefined> {
  const token = bearerToken(request);
  if (token === undefined) return Promise.resolve(undefined);
  const caller = callers.get(request) ?? findByToken(db, token);
  callers.set(request, caller);
  return caller;
}

export async function requirePlayer(db: Database, request: Request): Promise<Player> {
  requireToken(request);
  const player = await findCaller(db, request);
  if (!player) throw new ApiError('bad-token');
  return player;
}

/** Null for a stranger. A wrong token is an error, so that nobody is made a spectator without being told. */
export const callerId = async (db: Database, request: Request): Promise<string | null> =>
  bearerToken(request) === undefined ? null : (await requirePlayer(db, request)).id;
