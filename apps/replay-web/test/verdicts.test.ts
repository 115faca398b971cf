import { decide } from '@ninelives/engine';
import { expect, it } from 'vitest';
import { kittenOnTop, useDealingNode } from '../../server/test/deals.ts';
import { call, signUp } from '../../server/test/wire.ts';
import { describeInBrowser, expectAccessible, screenshots } from './browser.ts';
import { button, dockButton, expectHeadline, expectText } from './table-page.ts';
import { expectSeq, storyOn } from './viewer.ts';

const SHUFFLE = { type: 'play', cards: ['shuffle'] };

/** Seat 0 can shuffle a kitten to the top, and seat 1 could Nope that. */
function shufflesUpAKitten(game) {
  if (!game.hands[0].includes('shuffle') || !game.hands[1].includes('nope')) return false;
  const after = (before, seat, move) =>
    decide(before, { type: 'move', at: 0, seat, move, by: 'player', prompt: before.prompt.id }).game;
  return kittenOnTop(after(after(game, 0, SHUFFLE), 1, { type: 'pass' }));
}

const verdictOn = (page) => page.getByRole('region', { name: 'What the log says' });

async function startDispute(page, action, claim) {
  await storyOn(page).filter({ hasText: action }).click();
  await button(page, 'Dispute').click();
  await expectText(page.getByRole('dialog')).toMatch(action);
  await page.getByLabel('What happened?').selectOption(claim);
}

async function sendDispute(page) {
  await button(page, 'Open the dispute').click();
  const address = await page.getByRole('link', { name: 'See the case' }).getAttribute('href');
  await page.keyboard.press('Escape');
  return address;
}

describeInBrowser('a disputed match', (open) => {
  const node = useDealingNode(null, { env: { NINELIVES_ADMIN_TOKEN: 'admin' } });

  it('gives a moderator the true answer to each claim in the first sentence, and shows a void', {
    timeout: 600_000,
  }, async () => {
    const { id, accounts, sockets } = await node.deal(shufflesUpAKitten, { people: 2 });
    const [rival, secondDevice] = sockets;
    async function rivalMoves(kind, move) {
      await rival.until(({ view }) => view.prompt.kind === kind);
      await rival.move(move);
    }
    const player = await open(`${node.url}/matches/${id}`, { account: accounts[1] });
    await rivalMoves('turn', SHUFFLE);
    await dockButton(player, 'Pass').click();
    await rivalMoves('turn', { type: 'draw' });
    await rivalMoves('kitten', { type: 'defuse' });
    await rivalMoves('hide', { type: 'hide', positions: [0] });
    await player.locator('[data-actions]').getByRole('button', { name: /^Draw/ }).click();
    await secondDevice.until(({ view }) => view.prompt.kind === 'kitten' && view.turn === 1);

    // The match ends while the first dispute is being typed.
    const ownDraw = /Player 1 draws an Exploding Kitten/;
    await player.getByRole('button', { name: /^Rewind/ }).click();
    await startDispute(player, ownDraw, 'They knew where the kitten was');
    await player.getByLabel('In your own words').pressSequentially('Too ');
    await secondDevice.move({ type: 'explode' });
    await player.getByText('See the result').waitFor();
    await player.keyboard.type('lucky.');
    expect(await player.getByLabel('In your own words').inputValue()).toBe('Too lucky.');
    await screenshots(player, 'dispute-form');
    const cases = [await sendDispute(player)];

    await player.goto(`/matches/${id}?at=99&seat=all`);
    for (const [action, claim] of [
      [/Player 0 plays Shuffle/, 'The shuffle was rigged'],
      [/Player 0 plays Shuffle/, 'I Noped in time'],
      [ownDraw, 'I never played that'],
    ]) {
      await startDispute(player, action, claim);
      await player.getByLabel('In your own words').fill('Look at this.');
      cases.push(await sendDispute(player));
    }

    const judge = await signUp(node.url, 'Judge');
    await call(node.url, 'PUT', `/api/moderators/${judge.id}`, { token: 'admin' });
    const page = await open(`${node.url}/disputes`, { account: judge, size: 'phone' });
    await expectText(page.getByRole('main')).toContain('Player 1 disputes: Player 0 plays Shuffle');
    await screenshots(page, 'queue');
    const answers = [
      'Yes, fairly: Player 0 knew where this kitten was, because they hid it.',
      'No: this shuffle, made again from the committed seed, gives the same cards in the same order.',
      'No: no Nope from Player 1 arrived for this window.',
      'No: this move was sent with the token of Player 1.',
    ];
    for (const [index, address] of cases.entries()) {
      await page.goto(address);
      await verdictOn(page).waitFor();
      const first = page.locator('main p').first();
      await expectText(first).toBe(answers[index]);
      const { y, height } = await first.boundingBox();
      expect(y + height).toBeLessThan(page.viewportSize().height / 2);
      expect(await page.getByRole('main').innerText()).not.toMatch(/\bevent \d/i);
      if (index === 0) await screenshots(page, 'case');
    }

    await verdictOn(page).getByRole('button').click();
    await expectSeq(page, secondDevice.events.findLast(({ type }) => type === 'drew').seq);
    const table = await page.locator('section[data-seq]').boundingBox();
    expect([table.y >= 0, table.y + table.height <= page.viewportSize().height]).toEqual([true, true]);

    await page.getByText('Void', { exact: true }).click();
    await page.getByLabel('Note').fill('A test of the void.');
    await button(page, 'Record the ruling').click();
    await page.getByText('A moderator has ruled this match void').waitFor();
    await page.goto(cases[0]);
    await page.getByRole('link', { name: 'See the ruling that voided it' }).waitFor();
    await page.getByText('Upheld', { exact: true }).click();
    await page.getByText('The player is right. The match stays void').waitFor();
    await expectAccessible(page);
    await screenshots(page, 'case-void');

    await player.goto(`/matches/${id}?at=99&seat=all`);
    await expectHeadline(player).toBe('Void: no winner');
    expect(await player.getByRole('main').innerText()).not.toMatch(/wins!|Verified/);
    await screenshots(player, 'replay-void');
    await player.goto(`/players/${accounts[0].id}`);
    await player.getByText('Void: no winner').waitFor();
    expect(await player.getByRole('main').innerText()).not.toMatch(/Player 0\W* won/);
    await screenshots(player, 'profile-void');
  });
});
