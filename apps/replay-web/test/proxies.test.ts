import { expect, it } from 'vitest';
import { asDocumented, CLUB, HOW_TO_GET_NGINX, nginxPath, startNginx } from '../../../test/deploy/nginx.ts';
import { describeNeeding } from '../../server/test/suites.ts';
import { call, signUp } from '../../server/test/wire.ts';
import { describeInBrowser, screenshots, tolerate, useSite } from './browser.ts';

describeNeeding(nginxPath, HOW_TO_GET_NGINX, 'behind nginx', () =>
  describeInBrowser('the app', (open) => {
    const site = useSite();

    async function hostedLobby() {
      const account = await signUp(site.url, 'Ada');
      const body = { edition: 'original', seats: 3 };
      return { account, id: (await call(site.url, 'POST', '/api/matches', { ...account, body })).body.id };
    }

    it('works where the proxy asks for a password', async () => {
      const { url } = await startNginx(site.url, { edit: asDocumented('auth_basic') });
      const { account, id } = await hostedLobby();
      await call(site.url, 'POST', `/api/matches/${id}/join`, account);
      // Chromium keeps the password from an address as it keeps one that is typed in.
      const page = await open(Object.assign(new URL(`${url}/healthz`), CLUB).href, { account });
      tolerate(page, /404.*favicon\.ico/);

      await page.goto(`${url}/matches/${id}`);
      await page
        .getByRole('button', { name: /add a bot/i })
        .first()
        .click();

      await expect.poll(async () => (await call(site.url, 'GET', `/api/matches/${id}`)).body.seats).toHaveLength(2);
    });

    it('names the cause where the proxy drops WebSocket upgrades', async () => {
      const edit = (settings) => settings.replace(/proxy_set_header (Upgrade|Connection) .*/g, '');
      const { url } = await startNginx(site.url, { edit });
      const { id } = await hostedLobby();

      const page = await open(`${url}/matches/${id}`);
      tolerate(page, /WebSocket connection/);

      await page
        .getByRole('alert')
        .filter({ hasText: /WebSocket.*proxy.*Upgrade/ })
        .waitFor();
      await screenshots(page, 'no-socket');
    });
  }),
);
