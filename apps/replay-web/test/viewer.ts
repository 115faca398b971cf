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
