import { readFile } from 'node:fs/promises';
import { Client } from '@ninelives/client';
import { afterAll, beforeAll, expect, it, onTestFinished } from 'vitest';
import { plainCount } from '../../server/test/plain-count.ts';
import { startServerProcess } from '../../server/test/server-process.ts';
import { startBalancer } from '../../server/test/services/balancer.ts';
import { hasLocalNats, startLocalNats } from '../../server/test/services/nats.ts';
import { hasLocalPostgres, startLocalPostgres } from '../../server/test/services/postgres.ts';
import { describeNeeding } from '../../server/test/suites.ts';
import { call, openSocket, readLog } from '../../server/test/wire.ts';
import { describeInBrowser, screenshots, tolerate } from './browser.ts';
import { button, hand, heading, link, matchIdOf, storedAccount } from './finding.ts';
import { playOut } from './table-page.ts';
import { enterProgram, playTable, standingsOn } from './tournament-page.ts';

const ADVICE = 'needs `apt-get install postgresql nats-server`.';
const EVENING_MS = 1_200_000;
const PATIENCE_MS = 240_000;
const PROGRAMS = 28;

describeNeeding(hasLocalPostgres() && hasLocalNats(), ADVICE, 'two nodes behind one address', () => {
  const running = [];
  let [survivor, doomed, url] = [];
  beforeAll(async () => {
    const [postgres, nats] = [await startLocalPostgres(), await startLocalNats()];
    running.push(postgres, nats);
    const env = { DATABASE_URL: postgres.url, NATS_URL: nats.url };
    [survivor, doomed] = await Promise.all([startServerProcess(env), startServerProcess(env)]);
    const balancer = await startBalancer([survivor.url, doomed.url]);
    running.push(survivor, doomed, balancer);
    url = balancer.url;
  });
  afterAll(async () => {
    for (const service of running.reverse()) await service.stop();
  });

  describeInBrowser('a tournament of 30', (openPage) => {
    async function open(address, options) {
      const page = await openPage(address, options);
      page.setDefaultTimeout(PATIENCE_MS);
      tolerate(page, /WebSocket connection|net::ERR_/);
      return page;
    }

    async function organise() {
      const page = await open(`${url}/tournaments/new`);
      await page.getByLabel('Tournament name').fill('Winter Cup');
      await page.getByRole('radio', { name: 'Invited' }).check();
      await page.getByRole('radio', { name: '5', exact: true }).check();
      await page.getByLabel('Final table').selectOption('The best 4');
      await page.getByLabel('The next round starts').selectOption('When I say');
      for (const clock of [/^Time for a move/, /^Time .*Nope/]) await page.getByLabel(clock).selectOption('5 minutes');
      await page.getByLabel('Your name').fill('Olga');
      await button(page, 'Create the tournament').click();
      return page;
    }

    async function enterFromPhone(address, name) {
      // The invitation is pasted into a tab that already shows the tournament.
      const page = await open(address.split('#')[0], { size: 'phone' });
      await page.getByText('Entry is by invitation.').waitFor();
      await page.goto(address);
      await page.getByLabel('Your name').fill(name);
      await button(page, 'Enter the tournament').click();
      await page.getByText('You are checked in.').waitFor();
      return { page, name, ...(await storedAccount(page)) };
    }

    it('is run from the browser to the standings that its logs give, through a node’s death', {
      timeout: EVENING_MS,
    }, async () => {
      const olga = await organise();
      const { pathname, hash } = new URL(await olga.getByLabel('Link to the tournament').inputValue());
      const cup = { id: pathname.split('/').at(-1), invitation: hash.slice(1) };
      const read = async () => (await call(survivor.url, 'GET', `/api/tournaments/${cup.id}`)).body;

      // The node is killed outright in the middle of the second round's play.
      let [movesInRoundTwo, death] = [0, null];
      function onMove({ round }) {
        if (round === 2 && ++movesInRoundTwo === 40) death = doomed.kill().then(read);
        return death;
      }
      const programs = [];
      onTestFinished(() => programs.map((program) => program.close()));
      for (let index = 0; index < PROGRAMS; index++) {
        const urls = index % 2 === 0 ? [survivor.url, doomed.url] : [doomed.url, survivor.url];
        programs.push(await enterProgram(urls, `Cat ${index + 1}`, cup, onMove));
      }
      // Pia plays on her phone. Quin wanders off to read the rules, and plays from another device.
      const pia = await enterFromPhone(url + pathname + hash, 'Pia');
      const quin = await enterFromPhone(url + pathname + hash, 'Quin');
      await quin.page.goto('/rules');
      await olga.getByText('Checked in: 30').waitFor();
      await screenshots(olga, 'tournament-entering');

      async function playRound(number, start) {
        await button(olga, start).click();
        await expect.poll(async () => (await read()).rounds.length, { timeout: PATIENCE_MS }).toBe(number);
        const { tables } = (await read()).rounds.at(-1);
        const tableOf = ({ id }) => tables.find(({ players }) => players.includes(id));

        if (number === 1) {
          await quin.page
            .getByText(`Round 1: you are at table ${tables.indexOf(tableOf(quin)) + 1}`)
            .or(quin.page.getByText('It’s your move'))
            .waitFor();
          await link(quin.page, 'Go to the table').click();
          await hand(quin.page).waitFor();
          expect(matchIdOf(quin.page)).toBe(tableOf(quin).match);
          await quin.page.goto('/rules');
        }
        const quinPlays =
          tableOf(quin) && playTable(new Client({ url: survivor.url, token: quin.token }), tableOf(quin).match);
        if (tableOf(pia)) {
          await pia.page.waitForURL(`/matches/${tableOf(pia).match}`);
          await hand(pia.page).waitFor();
          const socket = await openSocket(survivor.url, tableOf(pia).match, { token: pia.token });
          await playOut(pia.page, socket).finally(socket.close);
          await link(pia.page, 'Back to the tournament').waitFor();
        }
        await quinPlays;
      }

      await playRound(1, 'Start round 1 now');
      await playRound(2, 'Start round 2 now');
      await link(pia.page, 'Back to the tournament').click();
      await heading(pia.page, 'Round 3 is next').waitFor();
      await screenshots(pia.page, 'tournament-break');
      await playRound(3, 'Start round 3 now');
      await playRound(4, 'Start the final now');
      await heading(olga, 'Final standings').waitFor();

      expect(await death).toMatchObject({ status: 'playing', rounds: { length: 2 } });
      const { rounds } = await read();
      const tables = rounds.flatMap(({ final, tables }) => tables.map((table) => ({ ...table, isFinal: final })));
      for (const table of tables) table.log = await readLog(survivor.url, table.match);
      expect(rounds.map((round) => round.tables.length)).toEqual([6, 6, 6, 1]);
      for (const { id, tables: calledTo } of programs) {
        expect([...calledTo.keys()]).toEqual(
          tables.flatMap(({ match, players }) => (players.includes(id) ? match : [])),
        );
      }

      const count = plainCount(tables);
      const expected = [...programs, pia, quin].map(({ id, name }) => ({ name, ...count[id] }));
      const byName = (rows) => rows.toSorted((one, other) => one.name.localeCompare(other.name));
      await pia.page.goto(pathname);
      await quin.page.goto(`${pathname}/screen`);
      for (const page of [olga, pia.page, quin.page]) {
        await page.getByRole('heading', { name: /wins the tournament/ }).waitFor();
        const shown = await standingsOn(page);
        expect(byName(shown)).toEqual(byName(expected));
        expect(shown.map(({ rank }) => rank)).toEqual(
          expected.map(({ rank }) => rank).sort((one, other) => one - other),
        );
      }

      const [download] = await Promise.all([olga.waitForEvent('download'), button(olga, 'Download CSV').click()]);
      const [headings, ...lines] = (await readFile(await download.path(), 'utf8')).trimEnd().split('\n');
      const rows = lines
        .map((line) => line.split(','))
        .map(([rank, name, , , points]) => ({ rank: Number(rank), name, points: Number(points) }));
      expect(headings).toMatch(/^\ufeffrank,name,/);
      expect(byName(expected)).toMatchObject(byName(rows));

      await button(pia.page, 'Check the tournament').click();
      await pia.page.getByText('Everything agrees. Rounds seated again: 4. Logs verified: 19.').waitFor();
      await screenshots(pia.page, 'tournament-finished');
      await screenshots(quin.page, 'tournament-screen');
    });
  });
});
