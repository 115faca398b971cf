// The table as a player finds it: by roles and by the English names on the screen.
import { expect } from 'vitest';
import { isAsked } from '../../server/test/wire.ts';
import { StagedMatch } from './staged-match.ts';
import { tolerate } from './visitor.ts';

// Names are isolated by invisible characters, which a test should not have to spell.
const ISOLATES = /[\u2068\u2069]/g;
const exactly = (name) => new RegExp(['^', ...name.replaceAll('?', '.'), '$'].join(`${ISOLATES.source}*`));

export const button = (scope, name) => scope.getByRole('button', { name: exactly(name) });
export const dockButton = (page, name) => button(page.locator('[data-actions]'), name);
export const handCard = (page, name) =>
  page
    .getByRole('list', { name: 'Your hand' })
    .getByRole('button')
    .filter({ has: page.getByText(name, { exact: true }) });
export const sheet = (page, title) => page.getByRole('region', { name: exactly(title) });

/** Taps cards one after the other; a repeated name takes one more from the stack. */
export async function pick(page, ...names) {
  for (const name of names) await handCard(page, name).click();
}

export const story = (page) => page.getByRole('region', { name: 'What just happened' }).getByRole('listitem');

/** The bubble over the dock: what a tapped card does, advice, or a refusal. */
export const remark = (page) => page.locator('[data-actions] + [role="status"]');

/**
 * Waits until the open prompt takes moves, as a click on a dock button does by itself. Call it before picking a card,
 * since "Put back" can be pressed at any time and would end the wait too soon.
 */
export const ready = (page) =>
  page.locator('[data-actions] [aria-disabled="false"]:not([aria-pressed])').first().waitFor();

export const expectText = (locator) =>
  expect.poll(async () => (await locator.allInnerTexts()).join(' ').replace(ISOLATES, '').replace(/\s+/g, ' ').trim());

export const expectHeadline = (page) => expectText(page.locator('[data-headline]'));

/** The moves that the pages have sent so far. */
export const expectSent = (match) => expect.poll(() => match.sent.map(({ move }) => move));

/** For a suite: gives `sit(edition, position, {seat, before, …how to open the page})`, which gives `{match, page}`. */
export const stagingOn =
  (site, open) =>
  async (edition, position, { seat = 0, before, ...options } = {}) => {
    const match = new StagedMatch(edition, position);
    before?.(match);
    const page = await open(`${site.url}/favicon.svg`, options);
    // The first address is only somewhere to stand while the socket is rerouted, and the server has no such match.
    tolerate(page, /404.*favicon\.ico|404.*staged\/(log|receipt|result)/);
    await match.show(page, seat);
    return { match, page };
  };

/** The plainest answer to each prompt, given through the page. Nobody saves themselves again, so that the match is short. */
async function answer(page, { prompt, legal }) {
  if (prompt.kind === 'turn') return dockButton(page, 'Draw a card').click();
  if (prompt.kind === 'give') {
    await page.locator('[data-held]').first().click();
    return page.getByRole('button', { name: /^Give ./ }).click();
  }
  if (prompt.kind === 'hide') {
    if (legal[0].positions.length > 1) await dockButton(page, 'Next kitten').click();
    return dockButton(page, 'Hide it here').click();
  }
  if (prompt.kind !== 'kitten') return dockButton(page, 'Pass').click();
  await dockButton(page, 'Explode').click();
  return legal.length > 1 && button(page, 'Yes, explode').click();
}

/** `socket` watches the same seat, and only tells the test when the page has something to answer. */
export async function playOut(page, socket) {
  const isOver = () => socket.view.status === 'finished';
  while ((await socket.until(() => isAsked(socket) || isOver())) && !isOver()) {
    const { view } = socket;
    await page.waitForFunction((seq) => document.querySelector('section[data-seq]').dataset.seq >= seq, view.seq);
    await answer(page, view);
    await socket.until(() => !isAsked(socket) || socket.view.prompt.id !== view.prompt.id);
  }
}
