import { type RefObject, useEffect, useEffectEvent } from 'react';
import type { Action } from './offers/offer.ts';

/** The place in a row of cards to which a key leads from `index`, which is -1 outside the row. */
export function placeAfter(key: string, index: number, count: number): number | undefined {
  if (key === 'Home') return 0;
  if (key === 'End') return count - 1;
  if (key !== 'ArrowLeft' && key !== 'ArrowRight') return undefined;
  const isForward = (key === 'ArrowRight') !== (document.dir === 'rtl');
  return isForward ? (index + 1) % count : (Math.max(index, 0) + count - 1) % count;
}

/** The letter on the key, or the Latin letter in its place on a layout such as the Persian one. */
const letterOf = ({ key, code }: KeyboardEvent) => (/^[a-z]$/i.test(key) ? key.toUpperCase() : code.replace('Key', ''));

/** Shortcuts and arrow keys, for as long as the focus is on the table or nowhere. */
export function useKeys(
  table: RefObject<HTMLElement | null>,
  actions: readonly Pick<Action, 'shortcut' | 'run'>[],
): void {
  const onKey = useEffectEvent((event: KeyboardEvent) => {
    const root = table.current;
    const { target } = event;
    if (!root || !(target instanceof HTMLElement) || event.ctrlKey || event.metaKey || event.altKey) return;
    const isOurs = root.contains(target) || target.contains(root);
    if (!isOurs || target.closest('dialog, [data-own-keys], textarea, select, input:not([type="range"])')) return;

    const action = actions.find(({ shortcut }) => shortcut === letterOf(event));
    if (action && !event.repeat) action.run?.();
    if (target instanceof HTMLInputElement || event.defaultPrevented) return;

    const cards = [...root.querySelectorAll<HTMLElement>('[data-held]')];
    const place = placeAfter(event.key, cards.indexOf(target), cards.length);
    if (place === undefined) return;
    event.preventDefault();
    cards[place]?.focus();
  });

  useEffect(() => {
    const listener = (event: KeyboardEvent) => onKey(event);
    document.addEventListener('keydown', listener);
    return () => document.removeEventListener('keydown', listener);
  }, []);
}
