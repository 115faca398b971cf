import { networkInterfaces } from 'node:os';
import type { Settings } from './settings.ts';

const EVERY_INTERFACE = ['0.0.0.0', '::'];

const urlOf = (host: string, port: number) => `http://${host.includes(':') ? `[${host}]` : host}:${port}`;

/** Where a browser on this machine finds the server. */
export const localUrl = ({ host }: Settings, port: number): string =>
  urlOf(EVERY_INTERFACE.includes(host) ? '127.0.0.1' : host, port);

/** Where other devices find it, if that is known. */
export function sharedUrl({ publicUrl, lan }: Settings, port: number): string | null {
  if (publicUrl || !lan) return publicUrl ?? null;
  const addresses = Object.values(networkInterfaces())
    .flatMap((entries) => entries ?? [])
    .filter(({ family, internal }) => family === 'IPv4' && !internal)
    .map(({ address }) => address);
  // Home routers hand out these; container bridges and VPNs mostly do not.
  const address = addresses.find((candidate) => candidate.startsWith('192.168.')) ?? addresses[0];
  return address ? urlOf(address, port) : null;
}
