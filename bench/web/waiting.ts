import { Client } from '@ninelives/client';
import type { Browser, Page } from 'playwright-core';
import { figure, printTable } from '../rig/figures.ts';
import { mainThreadClock } from './main-thread.ts';

const PHONE = { width: 360, height: 740 };
const PEOPLE = 7;
/** Long enough for the card pictures to be made, and for the last confetti to fall. */
const SETTLE_MS = 8000;
const WATCH_MS = 10_000;

type Match = ReturnType<Client['connect']>;

/** Whoever is asked draws, or explodes. */
async function moveRecklessly(matches: Match[]): Promise<void> {
  const views = matches.map((match) => match.getState().view);
  const mover = views.findIndex((view) => view?.legal.length);
  const type = views[mover]?.prompt?.kind === 'turn' ? 'draw' : 'explode';
  await matches[mover]?.move({ type });
}

async function caughtUp(matches: Match[], page: Page): Promise<void> {
  const seqs = () => matches.map((match) => match.getState().view?.seq ?? -1);
  while (Math.min(...seqs()) < Math.max(0, ...seqs())) await page.waitForTimeout(5);
  await page.waitForTimeout(100);
  await page.locator(`section[data-seq="${Math.max(...seqs())}"]`).waitFor();
}

/** What a phone's page costs while a match of seven waits, moves, and has ended. */
export async function reportWaiting(browser: Browser, url: string): Promise<void> {
  const people = Array.from({ length: PEOPLE }, () => new Client({ url }));
  const accounts = await Promise.all(people.map((person, seat) => person.signUp(`Player ${seat}`)));
  const [host = new Client({ url })] = people;
  const { id } = await host.createMatch({ edition: 'party', seats: PEOPLE, clock: { turnMs: 60_000 } });
  for (const person of people) await person.join(id);
  const matches = people.map((person) => person.connect(id, { verify: false }));

  const page = await browser.newPage({ viewport: PHONE });
  await page.addInitScript(
    (account) => localStorage.setItem('ninelives.account', account),
    JSON.stringify(accounts[0]),
  );
  await page.goto(`${url}/matches/${id}`);
  const busyMs = await mainThreadClock(page);
  async function eachSecond(): Promise<string> {
    await page.waitForTimeout(SETTLE_MS);
    const before = await busyMs();
    await page.waitForTimeout(WATCH_MS);
    return figure((((await busyMs()) - before) / WATCH_MS) * 1000);
  }

  await caughtUp(matches, page);
  const waiting = await eachSecond();
  await page.emulateMedia({ reducedMotion: 'reduce' });
  const before = await busyMs();
  let moves = 0;
  for (; matches[0]?.getState().view?.status === 'playing'; moves++) {
    await moveRecklessly(matches);
    await caughtUp(matches, page);
  }
  const moving = figure(((await busyMs()) - before) / moves);
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  const ended = await eachSecond();
  await page.close();
  for (const match of matches) match.close();

  printTable(
    `CPU ms of the page's main thread at a table of ${PEOPLE}, at phone size`,
    ['table', 'ms'],
    [
      ['a second of waiting, with the clock running', waiting],
      ['a move, with reduced motion', moving],
      ['a second after the end', ended],
    ],
  );
}
