import { startTransition, useEffect, useState } from 'react';

const REST_MS = 200;

/** Follows `value` once it has stopped changing, in a render that gives way to the viewer's next seek. */
export function useRested(value: number): number {
  const [rested, setRested] = useState(value);
  useEffect(() => {
    const timer = setTimeout(() => startTransition(() => setRested(value)), REST_MS);
    return () => clearTimeout(timer);
  }, [value]);
  return rested;
}
