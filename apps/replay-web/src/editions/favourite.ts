import { type EditionId, editionIdSchema } from '@ninelives/events';
import { useSearchParams } from 'wouter';
import { stored } from '../storage/stored.ts';

/** The edition last chosen anywhere, which every other page then starts from. */
export const favouriteEdition = stored<EditionId>(
  'edition',
  (found) => editionIdSchema.safeParse(found).data ?? 'original',
);

/** The edition that a page is about, kept in `?edition=` so that the page can be shared. */
export function useEditionInAddress(): [EditionId, (edition: EditionId) => void] {
  const [params, setParams] = useSearchParams();
  const edition = editionIdSchema.safeParse(params.get('edition')).data ?? favouriteEdition.get();
  return [edition, (chosen) => setParams({ ...Object.fromEntries(params), edition: chosen }, { replace: true })];
}
