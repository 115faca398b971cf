import { useEffectEvent, useLayoutEffect, useState } from 'react';

/** Takes a file that is dropped anywhere on the page, and says whether one is hovering over it. */
export function useFileDrop(onFile: (file: File) => void): boolean {
  // `dragenter` on the next element comes before `dragleave` on the last, so they are counted.
  const [depth, setDepth] = useState(0);
  const take = useEffectEvent(onFile);

  // Listening before the first paint, since a drop that nobody takes makes the browser leave the page.
  useLayoutEffect(() => {
    const listening = new AbortController();
    function on(type: `drag${'enter' | 'over' | 'leave'}` | 'drop', react?: (files: FileList) => void): void {
      const listener = (event: DragEvent) => {
        if (!event.dataTransfer?.types.includes('Files')) return;
        event.preventDefault();
        react?.(event.dataTransfer.files);
      };
      addEventListener(type, listener, { signal: listening.signal });
    }
    on('dragenter', () => setDepth((before) => before + 1));
    on('dragover');
    on('dragleave', () => setDepth((before) => Math.max(0, before - 1)));
    on('drop', (files) => {
      setDepth(0);
      if (files[0]) take(files[0]);
    });
    return () => listening.abort();
  }, []);

  return depth > 0;
}
