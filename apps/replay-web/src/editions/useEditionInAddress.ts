import { type EditionId, editionIdSchema } from '@ninelives/events';
import { useSearchParams } from 'wouter';
import { favouriteEdition } from './choice.ts';

/** The edition that a page is about, kept in `?edition=` so that the page can be shared. */
export function useEditionInAddress(): [EditionId, (edition: EditionId) => void] {
  const [params, setParams] = useSearchParams();
  const edition = editionIdSchema.safeParse(params.get('edition')).data ?? favouriteEdition.get();
  return [edition, (chosen) => setParams({ ...Object.fromEntries(params), edition: chosen }, { replace: true })];
}
