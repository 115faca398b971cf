import { useEffect, useEffectEvent, useRef } from 'react';
import { useSearch } from 'wouter';
import { type Moment, momentIn, withOtherParams } from './address.ts';

// A history change is too dear for every frame of a scrub, and Safari throws past 100 of them in 30 s.
const REST_MS = 350;

/**
 * Writes `search` into the address once it comes to rest, and reports a moment that anyone else puts there.
 * Null writes nothing, so that an address that nobody has stepped away from stays as it came.
 */
export function useAddress(enabled: boolean, search: string | null, onMoment: (moment: Moment) => void): void {
  const found = useSearch();
  const known = useRef(found);
  const report = useEffectEvent(onMoment);

  useEffect(() => {
    if (!enabled || found === known.current) return;
    known.current = found;
    report(momentIn(found));
  }, [enabled, found]);

  useEffect(() => {
    if (!enabled || search === null || withOtherParams(search) === known.current) return undefined;
    const timer = setTimeout(() => {
      known.current = withOtherParams(search);
      history.replaceState(history.state, '', `?${known.current}`);
    }, REST_MS);
    return () => clearTimeout(timer);
  }, [enabled, search]);
}
