import { readFile } from 'node:fs/promises';
import { readLog, verifyLog } from '@ninelives/engine';
import { beforeAll, expect, it, onTestFinished } from 'vitest';
import { call, openSocket, PATIENT_CLOCK, playOut, signUp } from '../../server/test/wire.ts';
import { describeOnBothSites } from './both-sites.ts';
import { expectAccessible, screenshots } from './browser.ts';
import { button, hand, heading, link } from './finding.ts';
import { openRoom, say } from './room-page.ts';

const ADMIN = { token: 'admin' };
const BARRED = 'You cannot play or watch while suspended';

const banner = (page) => page.getByRole('complementary', { name: 'Needs you' });
const queueCount = (page, count) => link(page, `Queue: ${count} waiting`).waitFor();

/** Presses an act's button, gives the reason, and waits until it is done. */
async function act(page, label, reason, { scope = page, fill } = {}) {
  await button(scope, label).click();
  const dialog = page.getByRole('dialog', { name: label });
  await fill?.(dialog);
  await dialog.getByLabel('Reason').fill(reason);
  await button(dialog, label).click();
  await dialog.waitFor({ state: 'detached' });
}

async function expectTold(page, what, reason) {
  await banner(page).filter({ hasText: what }).getByText(reason).waitFor();
  await button(banner(page), 'Dismiss').click();
}

// The moderator is on one node, and the players on the other.
describeOnBothSites('moderating', { NINELIVES_ADMIN_TOKEN: ADMIN.token }, (open, site) => {
  let moderator;
  const ask = async ({ token }, method, path, body) =>
    (await call(site.nodes[0], method, `/api${path}`, { token, body })).body;
  const people = (...names) => Promise.all(names.map((name) => signUp(site.nodes[0], name)));
  const asModerator = (path) => open(site.nodes.at(-1) + path, { account: moderator });
  const as = (account, path) => open(site.nodes[0] + path, { account, size: 'phone' });

  async function deal(accounts) {
    const table = { edition: 'original', seats: accounts.length, visibility: 'public', clock: PATIENT_CLOCK };
    const { id } = await ask(accounts[0], 'POST', '/matches', table);
    for (const account of accounts) await ask(account, 'POST', `/matches/${id}/join`);
    return id;
  }

  async function play(accounts) {
    const id = await deal(accounts);
    const sockets = await Promise.all(accounts.map(({ token }) => openSocket(site.nodes[0], id, { token })));
    await Promise.all(sockets.map((socket) => playOut(socket)));
    for (const socket of sockets) socket.close();
    return id;
  }

  beforeAll(async () => {
    [moderator] = await people('Mo');
    await ask(ADMIN, 'PUT', `/moderators/${moderator.id}`);
  });

  it('a reported name leaves an open replay, which still verifies, and a match is voided and a note removed', async () => {
    const [rude, bo] = await people('Zounds', 'Bo');
    const match = await play([rude, bo]);
    const notebook = await ask(rude, 'PUT', `/matches/${match}/notes/5`, { text: 'A rude note' });
    const mod = await asModerator('/disputes');
    await queueCount(mod, 0);
    const reporter = await open(`${site.nodes[0]}/players/${rude.id}`, { account: bo });
    await button(reporter, 'Report this name').click();
    await reporter.getByLabel('What is wrong with it?').fill('<i>Obscene</i>');
    await button(reporter, 'Send the report').click();
    await reporter.getByText('The moderators have your report').waitFor();
    const replay = `/matches/${match}?at=9&notes=${notebook.id}`;
    await reporter.goto(replay);
    await reporter.getByText('A rude note').first().waitFor();
    const owner = await as(rude, '/leaderboard');

    await queueCount(mod, 1);
    await mod.getByText('<i>Obscene</i>').waitFor();
    await act(mod, 'Remove the name', 'Not for a family club', {
      fill: (form) => form.getByLabel('New name').fill('Calm'),
    });

    await queueCount(mod, 0);
    await banner(owner).getByText('Not for a family club').waitFor();
    await screenshots(owner, 'told');
    await expectTold(owner, 'has removed your name', 'Not for a family club');
    for (const page of [reporter, owner]) {
      await expect.poll(() => page.locator('body').textContent()).not.toContain('Zounds');
    }
    await reporter.getByText('Calm').first().waitFor();
    await reporter.getByRole('button', { name: /^Verified/ }).waitFor();
    const [download] = await Promise.all([
      reporter.waitForEvent('download'),
      button(reporter, 'Download the log').click(),
    ]);
    expect(verifyLog(readLog(await readFile(await download.path()))).sound).toBe(true);

    await mod.goto(replay);
    await act(mod, 'Remove the note', 'Insulting');
    await expectTold(owner, 'has removed a note', 'Insulting');
    await button(mod, 'Moderate').click();
    await act(mod, 'Void the match', 'One person had both seats');
    await expectTold(reporter, 'has voided your match', 'One person had both seats');
    await reporter.getByText('Void: no winner').first().waitFor();
    await expect.poll(() => reporter.getByText('A rude note').count()).toBe(0);

    await mod.goto('/moderation');
    const entries = mod.getByRole('list', { name: 'Moderators’ log' }).locator('strong');
    await expect
      .poll(() => entries.allInnerTexts())
      .toEqual(['Mo voided a match.', 'Mo removed a note by Calm.', 'Mo removed a name of Calm.']);
    await expectAccessible(mod);
    await screenshots(mod, 'log');
  });

  it('a reported line is removed, its author muted and unmuted, and the room closed', async () => {
    const [loud, bo] = await people('Loud', 'Bo');
    const { id } = await openRoom(site.nodes[0], bo);
    await ask(loud, 'POST', `/rooms/${id}/commands`, { type: 'enter' });
    const page = await open(`${site.nodes[0]}/r/${id}`, { account: loud });
    await say(page, 'You all stink');
    const other = await open(`${site.nodes[0]}/r/${id}`, { account: bo });
    await button(other, 'Options for this message').click();
    await button(other, 'Report to the moderators').click();
    await other.getByText('The moderators have been sent').waitFor();
    await other.keyboard.press('Escape');

    const mod = await asModerator('/disputes');
    await act(mod, 'Mute', 'Cool off', { fill: (form) => form.getByLabel('For how long').selectOption('1 hour') });
    await expectTold(page, 'has muted you', 'Cool off');
    expect(await page.getByLabel('Your message').count()).toBe(0);
    await mod.getByText('Muted.').waitFor();
    await screenshots(mod, 'reported-message');
    await act(mod, 'Remove the message', 'Insulting');
    await other.getByText('Nothing has been said yet.').waitFor();
    await expectTold(page, 'has removed a message', 'Insulting');

    await mod.goto(`/players/${loud.id}`);
    await act(mod, 'Lift the mute', 'Said sorry');
    await expectTold(page, 'has lifted your mute', 'Said sorry');
    await say(page, 'Sorry');

    await mod.goto(`/r/${id}`);
    await button(mod, 'Moderate').click();
    await act(mod, 'Close the room', 'It is late');
    for (const member of [page, other]) await heading(member, 'A moderator has closed this room').waitFor();
    await expectTold(other, 'has closed your room', 'It is late');
  });

  it('a removed name leaves a live table, and the story told there so far', async () => {
    const accounts = await people('Gadzooks', 'Egad');
    const page = await open(`${site.nodes[0]}/matches/${await deal(accounts)}`);
    await page.getByText(/(Gadzooks|Egad)\W* goes first/).waitFor();

    for (const { id } of accounts) {
      await ask(moderator, 'POST', '/moderation/acts', { type: 'rename', player: id, reason: 'Language' });
    }

    await page.getByText(/Player \d+\W* goes first/).waitFor();
    await expect.poll(() => page.locator('body').innerText()).not.toMatch(/Gadzooks|Egad/);
  });

  it('a suspended player is taken from the table and told why, and a stalled match is ended', async () => {
    const [cheat, bo] = await people('Cheat', 'Bo');
    const match = await deal([cheat, bo]);
    await ask(cheat, 'POST', `/matches/${match}/votes`, { motion: 'pause' });
    const [page, other] = [await as(cheat, `/matches/${match}`), await as(bo, `/matches/${match}`)];
    await hand(page).waitFor();

    const mod = await asModerator(`/players/${cheat.id}`);
    await act(mod, 'Suspend', 'Stalling', { fill: (form) => form.getByLabel('For how long').selectOption('For good') });
    await page.getByRole('status').filter({ hasText: 'It has no end date.' }).getByText('Stalling').waitFor();
    await hand(page).waitFor({ state: 'detached' });
    await heading(page, BARRED).waitFor();
    expect(await button(page, 'Try again').count()).toBe(0);
    await screenshots(page, 'suspended');
    await button(mod, 'Lift the suspension').waitFor();
    await expectAccessible(mod);
    await screenshots(mod, 'profile');

    await mod.goto(`/matches/${match}`);
    await button(mod, 'Moderate').click();
    await button(mod, 'End the match').waitFor();
    await screenshots(mod, 'moderate');
    await act(mod, 'End the match', 'Nobody is moving');
    await heading(other, 'The match was ended early').waitFor();
    await expectTold(other, 'has ended your match', 'Nobody is moving');

    await mod.goto(`/players/${cheat.id}`);
    await act(mod, 'Lift the suspension', 'It was the network');
    await expectTold(page, 'has ended your match', 'Nobody is moving');
    await expectTold(page, 'has lifted your suspension', 'It was the network');
  });

  it('a suspended player reads a finished replay, and a room opens again when the suspension is lifted', async () => {
    const [cheat, bo] = await people('Cheat', 'Bo');
    const [match, room] = [await play([cheat, bo]), await openRoom(site.nodes[0], cheat)];
    const decide = (fields) =>
      ask(moderator, 'POST', '/moderation/acts', { player: cheat.id, reason: 'Rules', ...fields });
    await decide({ type: 'suspend', forMs: null });

    const page = await as(cheat, `/matches/${match}?at=9`);
    await page.getByRole('button', { name: /^Verified/ }).waitFor();
    await screenshots(page, 'suspended-replay');

    await page.goto(`/r/${room.id}`);
    await heading(page, BARRED).waitFor();
    await page.getByText('It has no end date.').waitFor();
    await decide({ type: 'unsuspend' });
    await page.getByRole('list', { name: 'Next match' }).waitFor({ state: 'attached' });
  });

  it('the operator’s notice and a moderator’s do not cover each other, and take turns at a phone’s table', async () => {
    const [loud, bo] = await people('Loud', 'Bo');
    const match = await deal([loud, bo]);
    await ask(ADMIN, 'PATCH', '/desk', { announcement: { text: 'Upgrading tonight' }, matchesStopped: true });
    onTestFinished(() => ask(ADMIN, 'PATCH', '/desk', { announcement: null, matchesStopped: false }));
    await ask(moderator, 'POST', '/moderation/acts', { type: 'mute', player: loud.id, forMs: null, reason: 'Rude' });

    const announcement = (page) => page.getByRole('complementary', { name: 'From whoever runs this server' });
    const table = `/matches/${match}`;

    for (const [name, path, size] of [
      ['page', '/leaderboard', 'phone'],
      ['table', table, 'desktop'],
    ]) {
      const page = await open(site.nodes[0] + path, { account: loud, size });
      await (name === 'table' ? hand(page) : page.getByRole('heading', { level: 1 })).waitFor();
      const upper = await announcement(page).boundingBox();
      const lower = await banner(page).boundingBox();
      expect(upper.y).toBeGreaterThanOrEqual(0);
      expect(lower.y).toBeGreaterThanOrEqual(upper.y + upper.height);
      await screenshots(page, `two-banners-${name}`);
    }

    const phone = await as(loud, table);
    await Promise.all([hand(phone).waitFor(), banner(phone).waitFor()]);
    await phone.getByText('Upgrading tonight').waitFor({ state: 'attached' });
    expect(await announcement(phone).count()).toBe(0);
    await button(banner(phone), 'Dismiss').click();
    await announcement(phone).waitFor();
    await screenshots(phone, 'second-banner');
  });

  it('the accused is told and replies, and a moderator works from case to case but not on their own', async () => {
    const [ann, bo, cy] = await people('Ann', 'Bo', 'Cíça');
    const [first, second, own] = [await play([ann, bo]), await play([bo, cy]), await play([moderator, cy])];
    const accused = await as(ann, '/rules');
    const mod = await asModerator('/');
    const dispute = (by, match, claim, reason) =>
      ask(by, 'POST', `/matches/${match}/disputes`, { seq: 6, claim, reason });
    await dispute(bo, first, 'knew-the-kitten', 'Ann peeked');
    await dispute(cy, second, 'rigged-shuffle', 'Too unlucky');
    const { id: ownCase } = await dispute(moderator, own, 'other', 'I should have won');

    await link(mod, 'Queue: 2 waiting').click();
    await heading(mod, /with Ann and Bo$/).waitFor();
    await mod.getByText('Your match: for another moderator').waitFor();
    await expectAccessible(mod);
    await screenshots(mod, 'queue');
    const claims = () => mod.getByRole('heading', { level: 3 }).allInnerTexts();
    await mod.getByLabel('Search').fill('cica');
    await expect.poll(claims).toEqual(['The shuffle was rigged', 'Something else']);
    await mod.getByLabel('Search').fill('where the kitten');
    await expect.poll(claims).toEqual(['They knew where the kitten was']);
    await link(mod, 'They knew where the kitten was').click();
    await mod.getByText('Rated', { exact: true }).waitFor();
    expect(await link(mod, 'Ann').getAttribute('href')).toBe(`/players/${ann.id}`);
    await link(mod, 'The shuffle was rigged').waitFor();

    await link(banner(accused), 'See the case').click();
    await accused.getByLabel('Your side of it').fill('I hid it myself.');
    await button(accused, 'Send the reply').click();
    await mod.getByText('I hid it myself.').waitFor();
    await expectAccessible(mod);
    await screenshots(mod, 'case');
    await accused.goto('/rules');
    await mod.getByLabel('Note').fill('She hid it, so she knew fairly.');
    await link(mod, 'The shuffle was rigged').click();
    await mod.getByRole('heading', { name: 'The shuffle was rigged', level: 1 }).waitFor();
    await expect.poll(() => mod.getByLabel('Note').inputValue()).toBe('');
    await mod.goBack();
    await expect.poll(() => mod.getByLabel('Note').inputValue()).toBe('She hid it, so she knew fairly.');
    await button(mod, 'Record the ruling').click();
    await link(banner(accused), 'Read the ruling').click();
    await accused.getByText('She hid it, so she knew fairly.').waitFor();

    await queueCount(mod, 1);
    await link(mod, 'Next case').last().click();
    await mod.getByText('Too unlucky').waitFor();
    await link(mod, 'Back to the queue').first().waitFor();
    await mod.goto(`/disputes/${ownCase}`);
    await mod.getByText('another moderator must rule on it').waitFor();
    expect(await button(mod, 'Record the ruling').count()).toBe(0);
  });
});
