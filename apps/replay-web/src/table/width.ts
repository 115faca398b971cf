import { createContext, type RefObject, useLayoutEffect, useState } from 'react';

/** The table's width in pixels, by which hands decide how many cards fit in a row. */
export const TableWidth = createContext(0);

export function useWidthOf(element: RefObject<HTMLElement | null>): number {
  const [width, setWidth] = useState(0);
  useLayoutEffect(() => {
    const measured = element.current;
    if (!measured) return undefined;
    const measure = () => setWidth(measured.clientWidth);
    const observer = new ResizeObserver(measure);
    observer.observe(measured);
    measure();
    return () => observer.disconnect();
  }, [element]);
  return width;
}
