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

export async function playerWithToken(db: Database, token: string): Promise<Player> {
  const player = await findByToken(db, token);
  if (!player) throw new ApiError('bad-token');
  return player;
}

export function requireToken(request: Request): string {
  const token = bearerToken(request);
  if (token === undefined) throw new ApiError('unauthorized');
  return token;
}

export const requirePlayer = async (db: Database, request: Request): Promise<Player> =>
  playerWithToken(db, requireToken(request));

/** Null for a stranger. A wrong token is an error, so that nobody is made a spectator without being told. */
export const callerId = async (db: Database, request: Request): Promise<string | null> =>
  bearerToken(request) === undefined ? null : (await requirePlayer(db, request)).id;
