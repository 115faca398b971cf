import type { PageDescriber } from '../platform/http/link-preview.ts';
import type { Platform } from '../platform/platform.ts';

/** It gives the name alone, since a chat app keeps a preview for longer than the rest stays true. */
export const describeTournamentPage =
  ({ db }: Platform): PageDescriber =>
  async (request) => {
    const [, id = ''] = /^\/t\/([\w-]{1,64})(?:[/?]|$)/.exec(request.url) ?? [];
    if (id === '') return null;
    const found = await db
      .selectFrom('tournaments')
      .select(['summary', 'listed'])
      .where('id', '=', id)
      .executeTakeFirst();
    if (!found) return null;
    const description = 'A tournament. Enter it, or follow its standings.';
    return { title: found.summary.settings.name, description, unlisted: !found.listed };
  };
