import { useEffect } from 'react';

/** How long a page that was come back to may take to load its lists. */
const PATIENCE_MS = 5000;

const USERS_OWN_MOVES = ['wheel', 'pointerdown', 'keydown', 'pushState'];

/** Scrolls to `top` as the page grows, until the user moves on. */
function returnTo(top: number): AbortController {
  const done = new AbortController();
  const growth = new ResizeObserver(() => scrollTo(0, top));
  growth.observe(document.body);
  done.signal.onabort = () => growth.disconnect();
  for (const move of USERS_OWN_MOVES) addEventListener(move, () => done.abort(), { signal: done.signal });
  setTimeout(() => done.abort(), PATIENCE_MS);
  return done;
}

/**
 * A new address starts at the top, and Back keeps one's place. The browser alone cannot do it, since it restores the
 * place before the page has fetched what fills it.
 */
export function useScrollMemory(): void {
  useEffect(() => {
    const places = new Map<string, number>();
    const listening = new AbortController();
    const on = (type: string, react: () => void) => addEventListener(type, react, { signal: listening.signal });
    let returning: AbortController | undefined;

    on('scroll', () => {
      if (!returning || returning.signal.aborted) places.set(location.href, scrollY);
    });
    // The router announces each new address by this name.
    on('pushState', () => {
      places.delete(location.href);
      scrollTo(0, 0);
    });
    on('popstate', () => {
      returning?.abort();
      if (!location.hash) returning = returnTo(places.get(location.href) ?? 0);
    });
    return () => listening.abort();
  }, []);
}
