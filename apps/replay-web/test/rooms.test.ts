import { expect, it } from 'vitest';
import { call, isAsked, openSocket, PATIENT_CLOCK, signUp } from '../../server/test/wire.ts';
import { describeInBrowser, expectAccessible, screenshots, tolerate, useSite } from './browser.ts';
import { button, hand, heading, link, region } from './finding.ts';
import { isInView } from './fit.ts';
import { named, openDrawer, openRoom, playRecklessly, readRoom, say } from './room-page.ts';
import { StagedMatch } from './staged-match.ts';

describeInBrowser('a room', (open) => {
  const site = useSite();

  /** A room with these people in it, each on a phone. The first is its host. */
  async function gather(names, settings) {
    const accounts = await Promise.all(names.map((name) => signUp(site.url, name)));
    const room = await openRoom(site.url, accounts[0], settings);
    const pages = [];
    for (const account of accounts) {
      const page = await open(`${site.url}/r/${room.id}`, { account, size: 'phone' });
      if (pages.push(page) > 1) await button(page, 'Come in').click();
      await heading(page, 'People').waitFor();
    }
    const send = ({ token }, body) => call(site.url, 'POST', `/api/rooms/${room.id}/commands`, { token, body });
    return { ...room, accounts, pages, send, matchNow: async () => (await readRoom(site.url, room.id)).match };
  }
  const optionsFor = (page, name) => page.getByRole('button', { name: named(`^Options for {${name}}$`) }).click();

  it('has chat that stays text, and a host who can lock it and remove one guest for good', async () => {
    const { id, pages } = await gather(['Ada', 'Bo', 'Cy']);
    const [ada, bo, cy] = pages;
    await ada.getByText('start the server with npm run lan or ninelives serve --lan').waitFor();
    await say(bo, '<img src=x> {{name}}');
    await ada.getByText('<img src=x> {{name}}').waitFor();
    await expectAccessible(ada);
    await screenshots(ada, 'room');

    await button(cy, 'Options for this message').click();
    await button(cy, 'Report to the moderators').click();
    await cy.getByText('The moderators have been sent').waitFor();
    await button(cy, 'Hide their messages from me').click();
    await cy.getByText('Nothing has been said yet.').waitFor();

    await optionsFor(ada, 'Bo');
    await button(ada, 'Remove from the room').click();
    await button(ada, 'Cancel').click();
    await optionsFor(ada, 'Bo');
    await button(ada, 'Remove from the room').click();
    await button(ada, 'Remove from the room').dblclick();
    await heading(bo, 'The host has removed you from this room').waitFor();
    await bo.reload();
    await heading(bo, 'The host has removed you from this room').waitFor();
    expect((await readRoom(site.url, id)).members.map(({ name }) => name)).toEqual(['Ada', 'Cy']);

    await button(ada, 'Lock the room').dblclick();
    await button(ada, 'Unlock the room').waitFor();
    const stranger = await open(`${site.url}/r/${id}`);
    await heading(stranger, 'This room is locked').waitFor();
    await button(ada, 'Unlock the room').click();
    await button(stranger, 'Come in').waitFor();
  });

  it('tells a second Sam by name and face, and a guest what the host has changed, through a reload', async () => {
    const { pages, accounts, send } = await gather(['Sam', 'Sam']);
    const [host, guest] = pages;
    const faceIn = (scope) => scope.locator('svg[viewBox^="-40"]').last().innerHTML();
    expect(await faceIn(guest.getByRole('banner'))).toBe(await faceIn(host.getByRole('list', { name: 'Next match' })));
    expect(await faceIn(guest.getByRole('banner'))).not.toBe(await faceIn(host.getByRole('banner')));

    await send(accounts[0], { type: 'configure', settings: { edition: 'party', rated: true, clock: PATIENT_CLOCK } });

    const news = guest.getByText('The host changed the settings: Party Pack · Rated');
    await news.waitFor();
    await screenshots(guest, 'room-changed');
    await guest.reload();
    await news.waitFor();
    await button(host, 'Start with 2 players').click();
    await hand(guest).waitFor();
    await button(guest, 'Dismiss').click();
    await news.waitFor({ state: 'detached' });
    expect(await host.getByText('The host changed').count()).toBe(0);

    await button(host, 'Pause or end the match').click();
    await button(host, 'End the match').click();
    await button(host, 'End the match').click();
    await guest.getByText(named('In favour of ending the match: {Sam} \\(1 of 2\\)')).waitFor();
  });

  it('shows a guest who has closed their tab as not here, while it waits for them', async () => {
    const { pages } = await gather(['Ada', 'Bo']);
    const seats = pages[0].getByRole('list', { name: 'Next match' }).getByRole('listitem');

    await pages[1].goto('about:blank');

    await expect.poll(() => seats.filter({ hasText: 'Bo' }).first().innerText()).toContain('Not here');
  });

  it('says what is wrong with a code or a link', async () => {
    const page = await open(`${site.url}/join`, { size: 'phone' });
    tolerate(page, /40[04].*room-codes/);
    await page.getByLabel('Room code').fill('BBB BBB');
    await button(page, 'Join').click();
    await page.getByText('No room has that code.').waitFor();
    await expectAccessible(page);
    await screenshots(page, 'join');

    await page.getByLabel('Room code').fill(`${site.url}/r/nowhere`);
    await button(page, 'Join').click();
    await heading(page, 'There is no such room').waitFor();
  });

  it('calls a player who went to read the rules, and puts their match first on the home page', async () => {
    const { id, pages, accounts, matchNow } = await gather(['Ada', 'Bo']);
    const [ada, bo] = pages;
    await link(bo, 'Read the rules').click();

    await button(ada, 'Start with 2 players').click();

    await bo.getByLabel('Needs you').waitFor();
    await expect.poll(() => bo.title()).toMatch(/^🔔 (Your match has begun|It’s your move)/);
    const other = await openSocket(site.url, await matchNow(), { token: accounts[0].token });
    while (isAsked(other)) {
      const { seq, legal } = other.view;
      await other.move(legal.find(({ type }) => ['draw', 'defuse', 'hide'].includes(type)));
      await other.until(({ view }) => view.seq > seq);
    }
    other.close();
    await bo.getByLabel('Needs you').getByText('It’s your move').waitFor();
    await expectAccessible(bo);
    await screenshots(bo, 'called');

    await button(bo, 'Dismiss').click();
    await link(bo, 'Nine Lives').click();
    await screenshots(bo, 'home-waiting');
    await region(bo, 'Your matches under way')
      .getByRole('link', { name: /It’s your move/ })
      .click();
    await hand(bo).waitFor();
    expect(bo.url()).toBe(`${site.url}/r/${id}`);
  });

  it('pauses by a majority, keeps a spectator’s words from the players, and can end a match for nothing', async () => {
    const { pages, accounts, send } = await gather(['Ada', 'Bo', 'Cy', 'Di']);
    const [ada, bo, cy, di] = pages;
    await send(accounts[3], { type: 'watch' });
    await bo.getByLabel('Your message').fill('half a sen');
    await button(ada, 'Start with 3 players').click();

    await hand(bo).waitFor();
    await openDrawer(bo);
    expect(await bo.getByLabel('Your message').inputValue()).toBe('half a sen');
    await di.getByText('Watching', { exact: true }).waitFor();
    await openDrawer(di);
    await say(di, 'the top card is a kitten');
    await say(bo, 'good luck');
    await di.getByText('good luck').waitFor();
    await ada.getByRole('button', { name: 'Chat and people: 1 new message' }).waitFor();
    expect(await bo.getByText('the top card').count()).toBe(0);
    await expectAccessible(bo);
    await screenshots(bo, 'table-chat');
    await bo.keyboard.press('Escape');

    await button(bo, 'Pause or end the match').click();
    await button(bo, 'Pause').click();
    await cy.getByText(named('In favour of a pause: {Bo} \\(1 of 2\\)')).waitFor();
    await screenshots(cy, 'table-vote');
    expect(await isInView(cy.locator('[data-seat="0"] button'))).toBe(true);
    await button(ada, 'Dismiss').click();
    await ada.getByText('In favour of a pause').waitFor({ state: 'detached' });
    await cy.setViewportSize({ width: 360, height: 640 });
    await openDrawer(cy);
    for (const part of [cy.getByRole('timer'), button(cy, 'Agree'), button(cy, 'Send')])
      expect(await isInView(part)).toBe(true);
    await button(cy, 'Agree').click();
    await expect.poll(() => isInView(heading(cy, 'The match is paused'))).toBe(true);
    await heading(bo, 'The match is paused').waitFor();
    await Promise.all([bo.reload(), di.reload()]);
    for (const page of [bo, di]) await heading(page, 'The match is paused').waitFor();
    expect(await di.getByRole('button', { name: /new message/ }).count()).toBe(0);
    expect(
      await Promise.all(pages.map((page) => page.getByRole('button', { name: /^Draw/, disabled: false }).count())),
    ).toEqual([0, 0, 0, 0]);
    await expectAccessible(bo);
    await screenshots(bo, 'table-paused');

    await button(ada, 'Pause or end the match').click();
    await button(ada, 'End the match').click();
    await button(ada, 'End the match').click();
    await heading(bo, 'The match was ended early').waitFor();
    await button(bo, 'Back to the room').waitFor();
    await say(bo, 'once more?');
    await screenshots(bo, 'ended-early');
    await button(bo, 'Back to the room').click();
    await link(bo, 'Match 1 was ended early').waitFor();
    await bo.getByText('the top card is a kitten').waitFor();
    expect(await bo.getByRole('table').count()).toBe(0);
  });

  it('shows a big screen no hand, though its browser is a player’s, and tells players their new rating', async () => {
    const { id, code, pages, accounts, matchNow } = await gather(['Ada', 'Bo'], { rated: true });
    const tv = await open(`${site.url}/r/${id}/tv`, { account: accounts[0] });
    await tv.getByText(`${code.slice(0, 3)} ${code.slice(3)}`).waitFor();
    await screenshots(tv, 'tv-waiting');

    await button(pages[0], 'Start with 2 players').click();
    await hand(pages[0]).waitFor();
    await tv.getByRole('list', { name: 'Next match' }).waitFor({ state: 'detached' });
    await button(tv, 'Sound').waitFor();
    expect(await hand(tv).count()).toBe(0);
    await screenshots(tv, 'tv');

    const [winner, loser] = await playRecklessly(site.url, await matchNow(), accounts);
    const order = pages[1].getByRole('list', { name: 'Finishing order' }).getByRole('listitem');
    await expect
      .poll(() => order.allTextContents())
      .toEqual([expect.stringMatching(`^1${winner}.*\\(\\+\\d+\\)$`), expect.stringMatching(`^2${loser}.*\\d\\)$`)]);
    await expectAccessible(pages[1]);
    await screenshots(pages[1], 'room-rated');
  });

  it('offers to skip to the end only once no person is alive', async () => {
    const page = await open(site.url, { size: 'phone' });
    const position = { hands: [[], [], []], bots: [1, 2], drawPile: ['exploding-kitten', 'skip', 'exploding-kitten'] };
    const match = new StagedMatch('original', position);
    tolerate(page, /404.*staged\/receipt/);
    await match.show(page, 0);
    await page.route('**/votes', (route) => route.fulfill({ status: 204 }));
    expect(await button(page, 'Skip to the end').count()).toBe(0);

    match.seat(0).draws().seat(0).explodes();

    await button(page, 'Skip to the end').waitFor();
    await screenshots(page, 'only-bots');
    const [vote] = await Promise.all([page.waitForRequest('**/votes'), button(page, 'Skip to the end').click()]);
    expect(vote.postDataJSON()).toMatchObject({ motion: 'skip' });
  });
});
