import { isIP } from 'node:net';
import { normalizeIP } from '@fastify/rate-limit';
import type { FastifyRequest } from 'fastify';

/** Whom a request counts against: an IPv4 address, or an IPv6 /64, since one household has a whole one. */
export function addressOf({ ip = '' }: Partial<Pick<FastifyRequest, 'ip'>>): string {
  // Some proxies add the client's port, which would make each connection a new address.
  const bare = /^\[(.*)\]|^([\d.]+):\d+$/.exec(ip)?.slice(1).join('') ?? ip;
  return isIP(bare) ? normalizeIP(bare.replace(/%.*/, '')) : 'unknown';
}
