import { useCallback, useMemo } from 'react';
import { useKeptUp } from './useKeptUp.ts';

/** A list that grows by a page at a time, and is kept up as a whole. Give `loadPage` through `useCallback`. */
export function usePages<Cursor, Page extends { next: Cursor | null }>(loadPage: (cursor?: Cursor) => Promise<Page>) {
  const wanted = useMemo(() => ({ loadPage, pages: 1 }), [loadPage]);
  const load = useCallback(async () => {
    const pages = [await wanted.loadPage()];
    for (let next = pages[0]?.next; next && pages.length < wanted.pages; next = pages.at(-1)?.next) {
      pages.push(await wanted.loadPage(next));
    }
    return pages;
  }, [wanted]);
  const query = useKeptUp(load);

  function showMore(): void {
    wanted.pages = (query.data?.length ?? 0) + 1;
    query.reload();
  }
  return { query, showMore: query.data?.at(-1)?.next ? showMore : null };
}
