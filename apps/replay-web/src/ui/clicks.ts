function dropIfRepeated(event: MouseEvent): void {
  if (event.detail > 1) {
    event.preventDefault();
    event.stopPropagation();
  } else removeEventListener('click', dropIfRepeated, { capture: true });
}

/**
 * For a press that puts another control under the pointer, as closing a dialog or removing a row does. If it was the
 * first click of a double one, the rest of that double click presses nothing.
 */
export function dropRepeatedClicks(): void {
  addEventListener('click', dropIfRepeated, { capture: true });
}

/** A click handler that ignores the second click of a double click. */
export const once = (act: () => unknown) => (): void => {
  dropRepeatedClicks();
  act();
};
