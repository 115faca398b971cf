import { client } from '../api/client.ts';
import { useQuery } from '../api/useQuery.ts';
import { addressFor } from './address.ts';

const loadSite = () => client.site().catch(() => ({ url: null }));

/** Where other devices find a page of this site. Null until the server has said. */
export function useSharedAddress(path: string) {
  const site = useQuery(loadSite).data;
  return site ? addressFor(path, site.url, location.origin) : null;
}
