import { useEffect, useEffectEvent, useRef } from 'react';
import { useSearch } from 'wouter';
import { type Moment, momentIn } from './address.ts';

// Safari throws past 100 history changes in 30 s, which a held key or a scrub would reach at once.
const BURST = 20;
const REFILL_MS = 400;

/**
 * Writes `search` into the address, and reports a moment that anyone else puts there.
 * Null writes nothing, so that an address that nobody has stepped away from stays as it came.
 */
export function useAddress(enabled: boolean, search: string | null, onMoment: (moment: Moment) => void): void {
  const found = useSearch();
  const known = useRef(found);
  const budgetFullAt = useRef(0);
  const report = useEffectEvent(onMoment);

  useEffect(() => {
    if (!enabled || found === known.current) return;
    known.current = found;
    report(momentIn(found));
  }, [enabled, found]);

  useEffect(() => {
    if (!enabled || search === null || search === known.current) return undefined;
    const write = () => {
      budgetFullAt.current = Math.max(budgetFullAt.current, performance.now()) + REFILL_MS;
      known.current = search;
      history.replaceState(history.state, '', `?${search}`);
    };
    const wait = budgetFullAt.current - BURST * REFILL_MS - performance.now();
    if (wait <= 0) return write();
    const timer = setTimeout(write, wait);
    return () => clearTimeout(timer);
  }, [enabled, search]);
}
