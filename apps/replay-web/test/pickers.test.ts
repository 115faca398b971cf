import { toJsonLines } from '@ninelives/events';
import { expect, it } from 'vitest';
import { eventfulLog } from '../../../packages/engine/test/eventful-match.ts';
import { call, signUp } from '../../server/test/wire.ts';
import { describeInBrowser, expectAccessible, screenshots, useSite } from './browser.ts';

describeInBrowser('the newer boxes outside the host form', (open) => {
  const site = useSite();

  it('a quick match for eight offers Party Pack alone, and the bots play Imploding Kittens', async () => {
    const page = await open(`${site.url}/quick`, { account: await signUp(site.url, 'Ada') });
    await page.getByLabel('8', { exact: true }).check();
    expect(await page.getByRole('group', { name: 'Edition' }).locator('label').allInnerTexts()).toEqual(['Party Pack']);
    await screenshots(page, 'quick-eight');

    await page.goto('/');
    await page.getByLabel('Edition').selectOption('Imploding Kittens');
    await page.getByRole('button', { name: 'Play the bots' }).click();
    await page.locator('[data-seq]').waitFor();

    const { body } = await call(site.url, 'GET', `/api${new URL(page.url()).pathname}`);
    expect(body).toMatchObject({ edition: 'original-2025', ruleset: { packs: ['imploding'], houseRules: {} } });
  });

  it('a replay names its pack and its house rules', async () => {
    const log = eventfulLog({
      edition: 'party',
      packs: ['imploding'],
      houseRules: { shortDeck: true },
      seats: 2,
      seed: 'any',
    });
    const page = await open(`${site.url}/open`);

    await page.setInputFiles('input[type=file]', {
      name: 'log',
      mimeType: 'text/plain',
      buffer: Buffer.from(toJsonLines(log)),
    });

    for (const badge of ['Party Pack', 'Imploding Kittens', 'House rules'])
      await page.getByText(badge, { exact: true }).first().waitFor();
    await expectAccessible(page);
    await screenshots(page, 'replay-badges');
  });
});
