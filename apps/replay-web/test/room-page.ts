import { call, isAsked, openSocket, PATIENT_CLOCK } from '../../server/test/wire.ts';
import { button } from './finding.ts';

export const readRoom = async (url, id) => (await call(url, 'GET', `/api/rooms/${id}`)).body;

export async function openRoom(url, { token }, settings = {}) {
  const body = { edition: 'original', seats: 4, clock: PATIENT_CLOCK, ...settings };
  return (await call(url, 'POST', '/api/rooms', { token, body })).body;
}

export const named = (text) => new RegExp(text.replace(/\{(.*?)\}/g, '\\u2068?$1\\u2069?'));

export async function say(page, text) {
  await page.getByLabel('Your message').fill(text);
  await button(page, 'Send').click();
  await page.getByRole('log', { name: 'Chat' }).getByText(text).waitFor();
}

export const openDrawer = (page) => page.getByRole('button', { name: /^Chat and people/ }).click();

export const scoreOn = (page) =>
  page
    .getByRole('table', { name: 'The evening’s score' })
    .locator('tbody tr')
    .evaluateAll((rows) => rows.map((row) => [...row.children].map((cell) => cell.textContent)));

/**
 * Plays a match to its end from a second device of each player, by drawing and never saving anyone.
 * Returns the names in the order in which this saw them finish, the winner first.
 */
export async function playRecklessly(url, match, accounts) {
  const sockets = await Promise.all(accounts.map(({ token }) => openSocket(url, match, { token })));
  const [witness] = sockets;
  while (witness.view.status === 'playing') {
    const { seq } = witness.view;
    await Promise.all(sockets.map((socket) => socket.until(({ view }) => view.seq >= seq)));
    const mover = sockets.find(isAsked);
    await mover?.move(
      mover.view.legal.find(({ type }) => ['explode', 'draw', 'pass'].includes(type)) ?? mover.view.legal[0],
    );
    await witness.until(({ view }) => view.seq > seq);
  }
  for (const socket of sockets) socket.close();
  const deaths = witness.events.filter(({ type }) => type === 'exploded').map(({ seat }) => seat);
  return [witness.view.winner, ...deaths.reverse()].map((seat) => witness.view.seats[seat].name);
}
