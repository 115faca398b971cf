import { editionIdSchema, idSchema, type MatchQuery, matchQuerySchema, statusSchema } from '@ninelives/events';

export type FilterName = 'name' | 'player' | 'edition' | 'status' | 'bots';

export interface Filters extends Pick<MatchQuery, FilterName> {
  /** The cursor of each page after the first, up to the one shown. The API only leads on, so this is the way back. */
  trail: string[];
}

/** Whatever is not a valid filter is left out, so that a mangled link still shows something. */
export function readFilters(search: string): Filters {
  const params = new URLSearchParams(search);
  return {
    name: matchQuerySchema.safeParse({ name: params.get('name') }).data?.name,
    player: idSchema.safeParse(params.get('player')).data,
    edition: editionIdSchema.safeParse(params.get('edition')).data,
    status: statusSchema.safeParse(params.get('status')).data,
    bots: params.get('bots') === 'true' ? 'true' : undefined,
    trail: params.getAll('cursor').filter((cursor) => matchQuerySchema.safeParse({ cursor }).data?.cursor),
  };
}

export function historyPath({
  trail = [],
  ...filters
}: Partial<Record<FilterName, string>> & { trail?: string[] }): string {
  const params = new URLSearchParams();
  for (const [name, value] of Object.entries(filters)) if (value) params.set(name, value);
  for (const cursor of trail) params.append('cursor', cursor);
  const search = params.toString();
  return search ? `/matches?${search}` : '/matches';
}
