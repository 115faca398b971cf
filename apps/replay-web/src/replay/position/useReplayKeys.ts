import { type RefObject, useEffect, useEffectEvent } from 'react';
import type { Control, Transport } from './useTransport.ts';

// Time runs to the right in every language, as in media players.
const KEYS: Record<string, Control | undefined> = {
  ' ': 'toggle',
  ArrowLeft: 'back',
  ArrowRight: 'forward',
  'Shift+ArrowLeft': 'eventBack',
  'Shift+ArrowRight': 'eventForward',
  PageUp: 'markBack',
  PageDown: 'markForward',
  Home: 'first',
  End: 'last',
};

const TAKES_EVERY_KEY = 'dialog, textarea, input:not([type=range], [type=radio], [type=checkbox])';
const TAKES_ARROWS = 'select, [type=radio], [role=tab]';
const TAKES_SPACE = 'button, summary, select, [type=radio], [type=checkbox]';

/**
 * The replay's keys, for the whole page or only while the focus is `within` an element. A control that was reached
 * with Tab keeps its own keys; one that was merely clicked does not, so that Space after a click still plays.
 */
export function useReplayKeys(controls: Transport['controls'], within: RefObject<HTMLElement | null> | null): void {
  const press = useEffectEvent((event: KeyboardEvent, clicked: boolean) => {
    const { target, key, shiftKey, altKey, ctrlKey, metaKey } = event;
    const control = KEYS[shiftKey ? `Shift+${key}` : key];
    if (!control || altKey || ctrlKey || metaKey || event.defaultPrevented) return;
    if (!(target instanceof Element) || target.closest(TAKES_EVERY_KEY)) return;
    if (within && !within.current?.contains(target)) return;
    if (!clicked && target.matches(key === ' ' ? TAKES_SPACE : TAKES_ARROWS)) return;
    event.preventDefault();
    event.stopPropagation();
    if (control !== 'toggle' || !event.repeat) controls[control]();
  });

  useEffect(() => {
    const listening = new AbortController();
    const options = { capture: true, signal: listening.signal };
    let clicked = false;
    function onKeyDown(event: KeyboardEvent): void {
      if (event.key === 'Tab') clicked = false;
      press(event, clicked);
    }
    function onPointerDown(): void {
      clicked = true;
    }
    addEventListener('keydown', onKeyDown, options);
    addEventListener('pointerdown', onPointerDown, options);
    return () => listening.abort();
  }, []);
}
