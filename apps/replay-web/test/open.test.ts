import { gzipSync } from 'node:zlib';
import { redact } from '@ninelives/engine';
import { MAX_FILE_BYTES, MAX_LOG_EVENTS, toJsonLines } from '@ninelives/events';
import { expect, it } from 'vitest';
import { describeInBrowser, expectAccessible, screenshots } from './browser.ts';
import { logWith, renumbered } from './logs.ts';
import { useSharedSite } from './site.ts';
import { expectSeq, pickFile, showLog, storyOn, timeline } from './viewer.ts';

const log = logWith(['played'], { edition: 'original', names: ['Ana', 'نرگس'] });
const text = toJsonLines(log);
const play = log.find(({ type }) => type === 'played');
const reversed = (event) => Object.fromEntries(Object.entries(event).reverse());

const FORMS = {
  'a BOM, CRLF and blank lines': `\ufeff${text.replaceAll('\n', '\r\n\r\n')}`,
  'UTF-16 from PowerShell': Buffer.from(`\ufeff${text}`, 'utf16le'),
  'pretty-printed objects': log.map((event) => JSON.stringify(event, null, 2)).join('\n'),
  'one array with reordered keys': JSON.stringify(log.map(reversed)),
  gzip: gzipSync(text),
};

const BAD_FILES = [
  ['', 'The file is empty.'],
  ['\n\nDear diary', 'It is not JSON. A log comes from the download button of a replay. The trouble is on line 3.'],
  ['{"code":"not-ended","message":"Not yet."}', 'It is JSON, but not the log of a match.'],
  [Buffer.from([0x89, 0x50, 0x4e, 0x47]), 'It is not text'],
  [gzipSync(text).subarray(0, 200), 'Its gzip data is damaged'],
  [toJsonLines(log.slice(1)), 'The event that starts the match is missing'],
  [toJsonLines(log.with(0, { ...log[0], format: 99 })), 'It comes from a newer Nine Lives.'],
  [Buffer.alloc(MAX_FILE_BYTES + 1, ' '), 'It holds more than 16 MB'],
];

describeInBrowser('opening a log from disk', (open) => {
  const site = useSharedSite();
  const openPage = (options = {}) => open(`${site.lanUrl}/open`, options);
  const alertOn = (page) => page.getByRole('alert').textContent();

  it('replays and verifies a log however it was saved, each from its deal', async () => {
    const page = await openPage();
    await expectAccessible(page);
    await screenshots(page, 'open');

    for (const [form, content] of Object.entries(FORMS)) {
      await pickFile(page, content);
      await expectSeq(page, 5);
      await page.getByRole('button', { name: /^Sound/ }).waitFor();
      expect(await page.getByRole('heading', { level: 1 }).textContent(), form).toContain('نرگس');
      await page.keyboard.press('End');
      await expectSeq(page, log.length);
    }
  });

  it('takes a file that is dropped anywhere on the page', async () => {
    const page = await openPage();
    const dataTransfer = await page.evaluateHandle((content) => {
      const carried = new DataTransfer();
      carried.items.add(new File([content], 'match.jsonl'));
      return carried;
    }, text);
    const heading = page.getByRole('heading', { name: 'Open a log' });

    await heading.dispatchEvent('dragenter', { dataTransfer });
    await page.getByText('Let go to open it').waitFor();
    await heading.dispatchEvent('drop', { dataTransfer });

    await expectSeq(page, 5);
    expect(await page.getByText('Let go to open it').count()).toBe(0);
  });

  it('says what is wrong with a file that is no log, and then takes a good one', async () => {
    const page = await openPage({ size: 'phone' });
    for (const [content, problem] of BAD_FILES) {
      await pickFile(page, content, '<b>notes.txt');
      await expect.poll(() => alertOn(page)).toContain(problem);
    }
    expect(await alertOn(page)).toContain('<b>notes.txt');
    await pickFile(page, BAD_FILES[1][0], 'diary.txt');
    await expect.poll(() => alertOn(page)).toContain('diary.txt');
    await expectAccessible(page);
    await screenshots(page, 'open-refused');

    await showLog(page, log);
  });

  it.each([
    ['an impossible event', log.with(play.seq - 1, { ...play, cards: ['clone'] }), 'the hand holds no clone'],
    ['a dropped event', log.toSpliced(play.seq - 1, 1), `where event ${play.seq} belongs`],
    ['a malformed event', log.with(play.seq - 1, { ...play, seat: 'me' }), 'seat:'],
  ])('shows a log up to %s, and says where it breaks', async (_, damaged, reason) => {
    const page = await showLog(await openPage(), damaged);

    expect(await alertOn(page)).toContain(`This log breaks at event ${play.seq}, on line ${play.seq}.`);
    expect(await alertOn(page)).toContain(reason);
    await page.getByRole('button', { name: 'Go there' }).click();
    await expectSeq(page, play.seq - 1);
    expect(await timeline(page).getAttribute('max')).toBe(String(play.seq - 1));
    await screenshots(page, 'replay-damaged');
  });

  it('offers no seat of a log whose secrets were left out', async () => {
    const seen = log.map((event) => redact(event, 0));
    const page = await showLog(await openPage(), seen);

    const choices = page.getByRole('group', { name: 'all that this file holds' }).locator('label');

    expect(await choices.allTextContents()).toEqual(['All', 'Spectator']);
  });

  it('opens the longest log that is read, and pages its story', async () => {
    const { at, hash } = log[4];
    const fidgets = Array(MAX_LOG_EVENTS - log.length).fill({ at, type: 'returned', seat: 0, hash });
    const page = await showLog(await openPage(), renumbered(log.toSpliced(5, 0, ...fidgets)));

    await page.getByRole('button', { name: 'Later steps' }).click();
    await page.getByRole('button', { name: 'Earlier steps' }).waitFor();
    await expect.poll(() => storyOn(page).count()).toBe(250);
    await page.keyboard.press('End');

    await expectSeq(page, MAX_LOG_EVENTS);
    expect(await storyOn(page).count()).toBeLessThanOrEqual(250);
    expect(await storyOn(page).last().textContent()).toContain('wins!');
  });
});
