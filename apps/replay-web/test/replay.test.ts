import { readFile } from 'node:fs/promises';
import { actionAt, actionsOf, fold, redact } from '@ninelives/engine';
import { KITTEN } from '@ninelives/events';
import { expect, it } from 'vitest';
import { describeInBrowser, expectAccessible, screenshots, speak } from './browser.ts';
import { logWith, randomLog } from './logs.ts';
import { useSharedSite } from './site.ts';
import { drawingOf, expectSeq, showLog, storyOn, timeline, walk } from './viewer.ts';

const log = logWith(['noped', 'revived', 'foresaw', 'stole']);
const firstOf = (type, test = () => true) => log.find((event) => event.type === type && test(event));
/** Where a step forward from this event stops. */
const stopOf = (event) => actionAt(actionsOf(log), event.seq + 1).to;
const opening = firstOf('asked').seq;

describeInBrowser('the replay viewer', (open) => {
  const site = useSharedSite();
  const replay = async (search = '', options = {}, shown = log) =>
    showLog(await open(`${site.url}/open${search}`, options), shown);
  const button = (page, name) => page.getByRole('button', { name, exact: true });

  it.each([
    ['All', 'Events', undefined],
    ['Spectator', 'Actions', null],
    ['Ana', 'Actions', 0],
    ['Bo', 'Actions', 1],
    ['Cy', 'Actions', 2],
  ])(
    'agrees with the engine at each step for %s, by %s, on the table and in the inspector',
    async (name, stride, viewer) => {
      const seen = viewer === undefined ? log : log.map((event) => redact(event, viewer));
      const page = await replay();
      await page.getByRole('radio', { name: stride }).check();
      await page.getByRole('radio', { name, exact: true }).check();
      await page.getByRole('tab', { name: 'Inspector' }).click();

      const stops = await walk(page);

      const drawings = stops.map(({ drawing }) => drawing);
      expect(drawings).toEqual(drawings.map(({ seq }) => drawingOf(fold(seen.slice(0, seq)))));
      expect(stops.flatMap(({ inspected }) => inspected)).toEqual(seen);
    },
  );

  it('tells a secret in the story only to the seat that knew it, and only once it did', async () => {
    const draw = firstOf('drew', ({ card, depth }) => card !== KITTEN && depth === undefined);
    const [drawer, other] = [draw.seat, (draw.seat + 1) % 3].map((seat) => fold(log).seats[seat].name);
    const page = await replay(`?at=${opening}&seat=${draw.seat}`);
    const line = page.locator(`a[href^="/open?at=${stopOf(draw)}&"]`);
    const unseen = `${drawer} draws a card.`;
    await button(page, 'Show the rest').click();
    expect(await line.textContent()).toContain(unseen);

    await line.click();
    await expectSeq(page, stopOf(draw));
    expect(await line.textContent()).toMatch(new RegExp(`${drawer} draws [A-Z]`));

    await page.getByRole('radio', { name: other }).check();
    expect(await line.textContent()).toContain(unseen);
  });

  it('holds back what a seat has not reached, until it is asked for', async () => {
    const nope = stopOf(firstOf('noped'));
    const page = await replay(`?at=${opening}&seat=1`);
    const marks = () => page.locator('[data-kind]').evaluateAll((all) => all.map(({ dataset }) => Number(dataset.seq)));
    const lastLine = () => storyOn(page).last().getAttribute('href');
    const chartEnd = async () => Number(/H(\d+)V1$/.exec(await page.getByTestId('odds').getAttribute('d'))[1]) + 1;
    expect([await marks(), await lastLine(), await chartEnd()]).toEqual([[], `/open?at=${opening}&seat=1`, opening]);

    await timeline(page).fill(String(nope));
    await button(page, 'Step back').click();
    expect([Math.max(...(await marks())), await lastLine(), await chartEnd()]).toEqual([
      nope,
      `/open?at=${nope}&seat=1`,
      nope,
    ]);

    await button(page, 'Show the rest').click();
    expect([await lastLine(), await chartEnd()]).toEqual([`/open?at=${log.length}&seat=1`, log.length]);
  });

  it('opens another log at its own deal after a reload, and the same one where it was left', async () => {
    const page = await replay();
    await timeline(page).fill('40');
    await page.waitForURL(/at=40/);

    await page.reload();
    await showLog(page, log);
    await expectSeq(page, 40);
    await page.reload();
    await showLog(page, randomLog({ seed: 'another' }));

    await expectSeq(page, opening);
    expect(page.url()).toBe(`${site.url}/open`);
  });

  it('steps by keys, to the right in Persian too, while the address follows', async () => {
    const page = await replay('?seat=1', { locale: 'fa' });
    const next = stopOf({ seq: opening });
    const firstMark = stopOf(log.find(({ type, card }) => type === 'noped' || (type === 'drew' && card === KITTEN)));
    const stops = [
      ['ArrowRight', next],
      ['Shift+ArrowLeft', next - 1],
      ['ArrowLeft', opening],
      ['Shift+ArrowRight', opening + 1],
      ['End', log.length],
      ['ArrowRight', log.length],
      ['Home', 1],
      ['PageDown', firstMark],
    ];
    for (const [key, seq] of stops) {
      await page.keyboard.press(key);
      await expectSeq(page, seq);
      await expect.poll(() => page.url()).toBe(`${site.url}/open?at=${seq}&seat=1`);
    }
  });

  it('keeps the address right under a held key, within the history changes that Safari allows', async () => {
    const page = await replay();
    await page.getByRole('radio', { name: 'Events' }).check();
    await page.evaluate(() => {
      const replace = history.replaceState.bind(history);
      window.changes = [];
      history.replaceState = (...given) => window.changes.push(performance.now()) && replace(...given);
    });

    await walk(page);

    await expect.poll(() => page.url()).toContain(`at=${log.length}`);
    const changes = await page.evaluate(() => window.changes);
    expect(log.length).toBeGreaterThan(100);
    expect(changes.filter((time) => time < changes[0] + 30_000).length).toBeLessThan(100);
  });

  it('opens an address that is out of range at the nearest moment, and follows one that changes', async () => {
    const page = await replay('?at=99999&seat=4');
    await expectSeq(page, log.length);
    expect(await page.getByRole('radio', { name: 'All', exact: true }).isChecked()).toBe(true);

    await page.evaluate(() => history.pushState(null, '', '?at=9&seat=spectator'));

    await expectSeq(page, 9);
    expect(await page.getByRole('radio', { name: 'Spectator' }).isChecked()).toBe(true);
  });

  it('plays on Space, also after a click, stops at the end and can play again', async () => {
    const page = await replay(`?at=${log.length - 12}`, { motion: true });
    await page.getByRole('combobox', { name: 'Speed' }).selectOption('8');
    await button(page, 'Step back').click();

    await page.keyboard.press('Space');
    await expectSeq(page, log.length);
    await button(page, 'Play again').click();
    await button(page, 'Pause').click();

    expect(Number(await timeline(page).inputValue())).toBeLessThan(log.length);
    await button(page, 'Play').waitFor();
  });

  it('goes to a mark that is tapped, and scrubs by dragging', async () => {
    const page = await replay();
    await page.locator('[data-kind=revival]').first().click();
    await expectSeq(page, stopOf(firstOf('revived')));
    expect(await page.locator('[aria-current=step]').textContent()).toContain('back from the dead');

    await page.mouse.down();
    await page.mouse.move(1279, 0, { steps: 3 });
    await page.mouse.up();

    await expectSeq(page, log.length);
  });

  it('downloads the log as it was sealed, from any perspective', async () => {
    const page = await replay('?seat=0');

    const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Download the log').click()]);

    expect(download.suggestedFilename()).toBe(`${log[0].match}.jsonl`);
    const saved = (await readFile(await download.path(), 'utf8')).trimEnd().split('\n');
    expect(saved.map((line) => JSON.parse(line))).toEqual(log);
  });

  it('comes back from a what-if as it was left', async () => {
    const page = await replay('?at=20&seat=2');
    await button(page, 'Play from here').click();
    const back = page.getByRole('button', { name: /^Back/ });
    await back.waitFor();
    await page.keyboard.press('End');

    await back.click();

    await expectSeq(page, 20);
    expect(await page.evaluate(() => document.activeElement.textContent)).toBe('Play from here');
  });

  it('leaves a what-if by the browser’s Back, and enters it again by Forward', async () => {
    const page = await replay('?seat=2');
    await timeline(page).fill('20');
    await button(page, 'Play from here').click();
    await button(page, 'Play on').click();
    await page.getByText('Not a real match').waitFor();

    await page.goBack();

    await button(page, 'Play from here').waitFor();
    await expectSeq(page, 20);
    expect(page.url()).toBe(`${site.url}/open?at=20&seat=2`);
    await page.goForward();
    await button(page, 'Play on').waitFor();
  });

  it('keeps hostile names as text, each in its own direction, and fits five seats on a phone', async () => {
    const names = ['<img src=x onerror=alert(1)>', '{{seat}} $t(won)', '\u2069\u202eevil', 'نرگس', 'W'.repeat(32)];
    const page = await replay('?at=3', { size: 'phone' }, randomLog({ names }));
    await page.getByRole('tab', { name: 'Story' }).click();

    const isolated = await storyOn(page).locator('bdi').allTextContents();

    expect(isolated.slice(0, 5)).toEqual(names.with(2, 'evil'));
    expect(await page.locator('img[src=x]').count()).toBe(0);
    expect(await page.title()).not.toContain('\u202e');
    await page.keyboard.press('PageDown');
    await expectAccessible(page);
    await screenshots(page, 'replay-names');
  });

  it('is accessible with each panel and dialog open, in the dark and in Persian', async () => {
    const page = await replay(`?at=${stopOf(firstOf('noped'))}&seat=0`, { scheme: 'dark' });
    await button(page, 'Marks and keys').click();
    await expectAccessible(page);
    await screenshots(page, 'replay-help');
    await page.keyboard.press('Escape');
    await expectAccessible(page);
    await screenshots(page, 'replay');

    await page.getByRole('tab', { name: 'Inspector' }).click();
    await speak(page, 'fa');
    await expectAccessible(page);
    await screenshots(page, 'replay-inspector');
  });
});
