import type { Cue, Place } from './cues.ts';

/** The middle of a part of the table, in pixels from the table's top left corner. */
export interface Spot {
  x: number;
  y: number;
  width: number;
  tilt: number;
}

export type StagedCue = { id: string; delay: number } & (
  | (Pick<Extract<Cue, { kind: 'flight' }>, 'kind' | 'card'> & { from: Spot; to: Spot; lands: HTMLElement | null })
  | { kind: Exclude<Cue['kind'], 'flight'>; at: Spot }
);

/** Finds where each cue happens on the table as it is now laid out. */
export function stage(cues: readonly Cue[], table: HTMLElement, seq: number): StagedCue[] {
  const frame = table.getBoundingClientRect();
  const find = (place: Place) => table.querySelector<HTMLElement>(`[data-place="${place}"]`) ?? table;
  const cardsAt = (place: Place) => [...find(place).querySelectorAll<HTMLElement>('[data-card]')];
  const cardWidthAt = (place: Place) => (cardsAt(place)[0] ?? find('draw')).offsetWidth;

  function spotOf(element: HTMLElement, width: number, tilt = 0): Spot {
    const box = element.getBoundingClientRect();
    return { x: box.x + box.width / 2 - frame.x, y: box.y + box.height / 2 - frame.y, width, tilt };
  }

  // The last flight to a place is matched first, since it is the one that lands on top.
  const taken = new Set<HTMLElement>();
  const staged = cues.toReversed().map((cue, index): StagedCue => {
    const timing = { id: `${seq}-${index}`, delay: cue.delay };
    if (cue.kind !== 'flight') return { ...timing, kind: cue.kind, at: spotOf(find(cue.at), find('draw').offsetWidth) };

    const free = cue.to === 'draw' ? [] : cardsAt(cue.to).filter((element) => !taken.has(element));
    const lands = free.findLast((element) => element.dataset.card === (cue.card ?? 'back')) ?? null;
    if (lands) taken.add(lands);
    const tilt = lands?.parentElement ? Number.parseFloat(getComputedStyle(lands.parentElement).rotate) || 0 : 0;
    const from = spotOf(find(cue.from), cardWidthAt(cue.from));
    const to = spotOf(lands ?? find(cue.to), cardWidthAt(cue.to), tilt);
    return { ...timing, kind: 'flight', card: cue.card, from, to, lands };
  });
  return staged.reverse();
}
