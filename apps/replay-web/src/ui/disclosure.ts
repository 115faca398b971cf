import { useEffect, useRef, useState } from 'react';

/**
 * A panel that a button opens, and that Escape or a press elsewhere closes. `ref` goes on the element around both.
 * The `popover` attribute would do the same, but Safari 16 lacks it.
 */
export function useDisclosure() {
  const ref = useRef<HTMLDivElement>(null);
  const [isOpen, setOpen] = useState(false);

  function close(): void {
    setOpen(false);
    ref.current?.querySelector('button')?.focus();
  }

  useEffect(() => {
    if (!isOpen) return undefined;
    const listening = new AbortController();
    const { signal } = listening;
    addEventListener('pointerdown', ({ target }) => ref.current?.contains(target as Node) || setOpen(false), {
      signal,
    });
    addEventListener('keydown', ({ key }) => key === 'Escape' && close(), { signal });
    return () => listening.abort();
  });

  return { ref, isOpen, close, toggle: () => setOpen(!isOpen) };
}
