import { type EditionId, editionIdSchema } from '@ninelives/events';
import { stored } from '../storage/stored.ts';

/** The edition last chosen anywhere, which every other page then starts from. */
export const favouriteEdition = stored<EditionId>(
  'edition',
  (found) => editionIdSchema.safeParse(found).data ?? 'original',
);
