import { client } from '../api/client.ts';
import { useQuery } from '../api/useQuery.ts';

const LOOPBACK = /^(localhost|.*\.localhost|127(\.\d+){3}|\[::1\])$/;

/** The address of `path` for another device: on the server's own public address, or else on the one in use here. */
export function addressFor(path: string, site: string | null, origin: string): { url: string; isLocal: boolean } {
  const url = new URL(path, site ?? origin);
  return { url: url.href, isLocal: LOOPBACK.test(url.hostname) };
}

const loadSite = () => client.site().catch(() => ({ url: null }));

/** Where other devices find a page of this site. Null until the server has said. */
export function useSharedAddress(path: string) {
  const site = useQuery(loadSite).data;
  return site ? addressFor(path, site.url, location.origin) : null;
}
