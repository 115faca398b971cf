import { type FocusEvent, type RefObject, useEffect, useRef } from 'react';

/** In order of preference. A card comes first, since pressing one makes no move. */
const REFUGES = ['[data-hand] [tabindex="0"]', '[data-actions]'];

/**
 * A move often removes the button or card that made it, and the browser then drops the focus on the page. This keeps
 * it at the table. It gives the `onFocus` for the element around the controls.
 */
export function useKeptFocus(table: RefObject<HTMLElement | null>): (event: FocusEvent) => void {
  const last = useRef<Element>(null);
  useEffect(() => {
    if (last.current?.isConnected !== false || document.activeElement !== document.body) return;
    const refuges = REFUGES.map((selector) => table.current?.querySelector<HTMLElement>(selector));
    refuges.find((refuge) => refuge)?.focus({ preventScroll: true });
  });
  return ({ target }) => {
    last.current = target;
  };
}
