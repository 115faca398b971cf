import { useEffect, useEffectEvent, useRef } from 'react';
import { type Query, useQuery } from '../api/useQuery.ts';
import { useAttention } from '../attention/AttentionProvider.tsx';

/** For what changes without the reader being told, such as a ruling on a match that they only watch. */
const REFRESH_MS = 10_000;

const ownActs = new EventTarget();

/** Has every `useKeptUp` on the page ask again, after the reader has changed something. */
export function catchUp(): void {
  ownActs.dispatchEvent(new Event('done'));
}

/** `useQuery` for what moderators can change. It asks again as soon as the player's connection brings news of theirs. */
export function useKeptUp<Data>(load: () => Promise<Data>): Query<Data> {
  const query = useQuery(load, REFRESH_MS);
  const attention = useAttention();
  const news =
    attention && [attention.queue, attention.rulings[0]?.at, attention.disputes[0]?.at, attention.acts[0]?.at].join();
  const known = useRef(news);
  const reload = useEffectEvent(query.reload);
  useEffect(() => {
    if (known.current !== null && news !== known.current) reload();
    known.current = news;
  }, [news]);
  useEffect(() => {
    const follow = () => reload();
    ownActs.addEventListener('done', follow);
    return () => ownActs.removeEventListener('done', follow);
  }, []);
  return query;
}
