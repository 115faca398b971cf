import { join } from 'node:path';
import axe from 'axe-core';
import { expect } from 'vitest';
import { SIZES } from './visitor.ts';

/** Waits for fonts and for every animation that has an end. */
const settled = (page) =>
  page.evaluate(async () => {
    await new Promise(requestAnimationFrame);
    await document.fonts.ready;
    const ending = document.getAnimations().filter(({ effect }) => effect.getComputedTiming().endTime < 3000);
    await Promise.allSettled(ending.map(({ finished }) => finished));
  });

/** Fails on whatever axe rates serious or critical, and on a page that scrolls sideways. */
export async function expectAccessible(page) {
  await settled(page);
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => window.axe.run({ resultTypes: ['violations'], preload: false }));
  const serious = violations
    .filter(({ impact }) => impact === 'serious' || impact === 'critical')
    .flatMap(({ id, nodes }) => nodes.map(({ html, failureSummary }) => `${id}: ${html}\n${failureSummary}`));
  expect(serious).toEqual([]);
  const overflow = await page.evaluate(() => document.documentElement.scrollWidth - innerWidth);
  expect(overflow, 'pixels of sideways scroll').toBeLessThanOrEqual(0);
}

/** Changes the language as a choice made in another tab would, with no reload. */
export const speak = (page, language) =>
  page.evaluate((value) => {
    localStorage.setItem('ninelives.language', JSON.stringify(value));
    dispatchEvent(new StorageEvent('storage', { key: 'ninelives.language' }));
  }, language);

const LOOKS = [
  { size: 'desktop', scheme: 'light', language: 'en' },
  { size: 'desktop', scheme: 'dark', language: 'fa' },
  { size: 'phone', scheme: 'light', language: 'fa' },
  { size: 'phone', scheme: 'dark', language: 'pt-BR' },
];

/** With NINELIVES_SCREENSHOTS set to a folder, saves the screen there in both sizes and themes and every language. */
export async function screenshots(page, name) {
  const folder = process.env.NINELIVES_SCREENSHOTS;
  if (!folder) return;
  const before = await page.evaluate(() => ({
    scheme: matchMedia('(prefers-color-scheme: dark)').matches ? 'dark' : 'light',
    language: document.documentElement.lang,
  }));
  const viewport = page.viewportSize();
  for (const { size, scheme, language } of LOOKS) {
    await dress(page, { viewport: SIZES[size], scheme, language });
    await page.screenshot({ path: join(folder, `${name}-${size}-${scheme}-${language}.png`), fullPage: true });
  }
  await dress(page, { viewport, ...before });
}

async function dress(page, { viewport, scheme, language }) {
  await page.setViewportSize(viewport);
  await page.emulateMedia({ colorScheme: scheme });
  await speak(page, language);
  await settled(page);
}
