// Reading and driving the replay viewer in a page.
import { toJsonLines } from '@ninelives/events';
import { expect } from 'vitest';

export const pickFile = (page, content, name = 'match.jsonl') =>
  page.locator('input[type=file]').setInputFiles({ name, mimeType: 'text/plain', buffer: Buffer.from(content) });

export const timeline = (page) => page.getByRole('slider');

/** Opens a log on the page `/open`, and waits for the viewer. */
export async function showLog(page, log) {
  await pickFile(page, toJsonLines(log));
  await timeline(page).waitFor();
  return page;
}

export const expectSeq = (page, seq) => expect.poll(() => timeline(page).inputValue()).toBe(String(seq));

export const storyOn = (page) => page.getByRole('tabpanel', { name: 'Story' }).getByRole('link');

export const inspectedOn = async (page) =>
  (await page.locator('pre').allTextContents()).map((text) => JSON.parse(text));

/** What a table should show of a game, in the shape in which it is read off a page. */
export const drawingOf = (game) => ({
  seq: game.seq,
  hands: game.hands.map((hand) => hand.map((card) => card ?? 'back').sort()),
  drawPile: game.drawPile,
  topDiscard: game.discard.at(-1) ?? null,
  dead: game.dead.toSorted(),
});

/** Runs in the page. */
function drawingOnPage() {
  const table = document.querySelector('section[data-seq]');
  const all = (selector) => [...table.querySelectorAll(selector)];
  const cardsIn = (place) => all(`[data-place="${place}"] [data-card]`).map(({ dataset }) => dataset.card);
  return {
    seq: Number(table.dataset.seq),
    hands: all('[data-seat]').map((_, seat) => cardsIn(`hand-${seat}`).sort()),
    drawPile: all('ol > li').map((slot) => slot.querySelector('[data-card]')?.dataset.card ?? null),
    topDiscard: cardsIn('discard').at(-1) ?? null,
    dead: all('[data-seat][data-mood=dead]')
      .map(({ dataset }) => Number(dataset.seat))
      .sort(),
  };
}

export const readTable = (page) => page.evaluate(drawingOnPage);

/** Presses Home and then the right arrow to the end, and reads the table and the inspector at each stop. */
export const walk = async (page) =>
  (await page.evaluateHandle(`({ read: ${drawingOnPage} })`)).evaluate(async ({ read }) => {
    const stops = [];
    for (let key = 'Home'; ; key = 'ArrowRight') {
      document.body.dispatchEvent(new KeyboardEvent('keydown', { key, bubbles: true }));
      // React draws a key's effect in a microtask.
      await Promise.resolve();
      const drawing = read();
      if (drawing.seq === stops.at(-1)?.drawing.seq) return stops;
      stops.push({
        drawing,
        inspected: [...document.querySelectorAll('pre')].map((raw) => JSON.parse(raw.textContent)),
      });
    }
  });

/** Whether all of an element is on the screen as it first shows, and its middle lies under nothing else. */
export const isInSight = (locator) =>
  locator.evaluate((element) => {
    const { left, top, right, bottom } = element.getBoundingClientRect();
    const fits = scrollY === 0 && left >= 0 && top >= 0 && right <= innerWidth + 1 && bottom <= innerHeight + 1;
    return fits && element.contains(document.elementFromPoint((left + right) / 2, (top + bottom) / 2));
  });

/** The texts around the table that are under 12 px. */
export const smallPrintOn = (page) =>
  page.evaluate(() =>
    [...document.querySelectorAll('main *:not(section[data-seq] *)')]
      .filter((element) => element.checkVisibility() && Number.parseFloat(getComputedStyle(element).fontSize) < 12)
      .flatMap(({ childNodes }) => [...childNodes].filter((node) => node instanceof Text && node.data.trim()))
      .map(({ data }) => data),
  );
