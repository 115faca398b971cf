import { startTransition, useEffect, useState } from 'react';

const REST_MS = 200;

/** Whether `value` has stopped changing. It turns true in a render that gives way to the viewer's next seek. */
export function useHasRested(value: number): boolean {
  const [rested, setRested] = useState<number | null>(value);
  // Forgotten at once, so that a scrub that comes straight back is not taken for a rest.
  if (rested !== null && rested !== value) setRested(null);
  useEffect(() => {
    const timer = setTimeout(() => startTransition(() => setRested(value)), REST_MS);
    return () => clearTimeout(timer);
  }, [value]);
  return rested === value;
}
