import { signReceipt } from '@ninelives/events';
import { expect, it } from 'vitest';
import { fixtureLog, forged, SERVER } from '../../../../../packages/engine/test/forgery.ts';
import { useNode } from '../../../test/nodes.ts';
import { call, playOut, readLog, seatTable } from '../../../test/wire.ts';
import { crossChecker } from './cross-check.ts';
import { judge } from './judge.ts';

const node = useNode(null, { env: { NINELIVES_SIGNING_KEY: '01'.repeat(32) } });

/** What one audit says of these logs, if they are what the database holds. */
async function audit(...logs) {
  const crossCheck = await crossChecker(node.services.db, [SERVER.key]);
  const stored = (log) => ({
    id: log[0].match,
    head: log.length,
    annotations: [],
    lines: log.map((event) => JSON.stringify(event)),
  });
  return logs
    .map((log) => judge(stored(log), [SERVER.key], crossCheck))
    .map(({ outcome, problem }) => problem ?? outcome);
}

it('a seed that is used twice is found, also while the second match is in play', async () => {
  const log = fixtureLog('zombie');
  const again = forged(log, log[0], { match: 'again' });
  const blamed = `UNSOUND at event 1. The seed of this match was used for another too: the other is match ${log[0].match}.`;

  expect(await audit(log, fixtureLog('original'), again)).toEqual(['sound', 'sound', blamed]);
  expect(await audit(log, again.slice(0, 20))).toEqual(['sound', blamed]);
});

it("a log that was rewritten after a dispute is found by that dispute's receipt", async () => {
  const { id, accounts, sockets } = await seatTable(node.url, { edition: 'zombie' });
  await Promise.all(sockets.map((socket) => playOut(socket)));
  const log = await readLog(node.url, id);
  const body = { seq: 5, reason: 'Odd', receipt: signReceipt(id, log[5], SERVER) };
  await call(node.url, 'POST', `/api/matches/${id}/disputes`, { token: accounts[0].token, body });

  expect(await audit(log)).toEqual(['sound']);
  expect(await audit(forged(log, log[1], { name: 'Other' }))).toEqual([
    expect.stringMatching(/event 6\. One key has signed two histories/),
  ]);
});
