// A tournament's pages as a person reads them, and players who need no browser.
import { Client } from '@ninelives/client';

/** The rows of the standings on a page, as `{rank, name, points, wins, opponents}`. */
export const standingsOn = (page) =>
  page
    .getByRole('table', { name: 'Standings' })
    .locator('tbody tr')
    .evaluateAll((rows) =>
      rows.map((row) => {
        const [rank, points, wins, opponents] = [...row.querySelectorAll('td')].map((cell) => Number(cell.textContent));
        return { rank, name: row.querySelector('bdi').textContent, points, wins, opponents };
      }),
    );

/** Nobody saves themselves, so that a match is short. */
const recklessMove = ({ legal }) => legal.find(({ type }) => ['explode', 'draw', 'pass'].includes(type)) ?? legal[0];

export async function playTable(client, match, mayMove = async () => {}) {
  const live = client.connect(match, { verify: false });
  for await (const view of live) {
    if (!view.prompt?.seats.includes(view.seat)) continue;
    await mayMove(view);
    await live.move(recklessMove(view), view.prompt.id).catch((error) => {
      if (!['stale-prompt', 'match-over'].includes(error.code)) throw error;
    });
  }
  live.close();
}

/** A program that enters, and plays each table that its attention socket calls it to. It knows of no other. */
export async function enterProgram(urls, name, { id, invitation }, mayMove) {
  const client = new Client({ url: urls });
  const account = await client.signUp(name);
  await client.tournaments.enter(id, invitation);
  const [attention, tables] = [client.attention(), new Map()];
  attention.subscribe(() => {
    for (const call of attention.getState().attention?.matches ?? []) {
      if (!tables.has(call.id))
        tables.set(
          call.id,
          playTable(client, call.id, () => mayMove?.(call.tournament)),
        );
    }
  });
  return { ...account, tables, close: () => attention.close() };
}
