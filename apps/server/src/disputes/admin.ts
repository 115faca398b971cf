import type { FastifyRequest } from 'fastify';
import { ApiError } from '../platform/api-error.ts';
import type { Platform } from '../platform/platform.ts';
import { keepOnce, readSecret } from '../platform/storage/secrets.ts';
import { hashToken, newToken } from '../players/accounts.ts';
import { bearerToken } from '../players/authentication.ts';

const SECRET = 'admin-token-hash';

type Node = Pick<Platform, 'db' | 'settings'>;

/** On the embedded default, makes the admin token and says how to use it. Only its hash is kept, so that is said once. */
export async function introduceAdminToken({ db, settings }: Node, url: string): Promise<string | null> {
  if (settings.adminToken || settings.databaseUrl) return null;
  const token = newToken();
  if ((await keepOnce(db, SECRET, hashToken(token))) !== hashToken(token)) return null;
  return [
    `Admin token, shown only this once: ${token}`,
    `To open the operator's desk and become the first moderator, follow this link: ${url}/desk#admin=${token}`,
    'If you lose it, set NINELIVES_ADMIN_TOKEN.',
  ].join('\n');
}

/** For every other start. A token from the environment is never printed. */
export const describeDesk = async (node: Node, url: string): Promise<string> =>
  (await adminTokenHash(node))
    ? `The operator's desk is at ${url}/desk`
    : "To use the operator's desk and make moderators, set NINELIVES_ADMIN_TOKEN.";

async function adminTokenHash({ db, settings }: Node): Promise<string | undefined> {
  if (settings.adminToken) return hashToken(settings.adminToken);
  return readSecret(db, SECRET);
}

export const isAdminToken = async (node: Node, token: string): Promise<boolean> =>
  hashToken(token) === (await adminTokenHash(node));

export async function requireAdmin(node: Node, request: Pick<FastifyRequest, 'headers'>): Promise<void> {
  const token = bearerToken(request);
  if (token === undefined) throw new ApiError('unauthorized', 'This needs the admin token.');
  const expected = await adminTokenHash(node);
  if (!expected) throw new ApiError('not-admin', 'This server has no admin token. Set NINELIVES_ADMIN_TOKEN.');
  // Hashes are compared, so the time that it takes tells nothing of the token.
  if (hashToken(token) !== expected) throw new ApiError('not-admin');
}
