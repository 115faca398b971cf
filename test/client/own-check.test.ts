import { createHash } from 'node:crypto';
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { Client } from '@ninelives/client';
import { verifyLog } from '@ninelives/engine';
import { signReceipt, toJsonLines } from '@ninelives/events';
import { describe, expect, it, onTestFinished } from 'vitest';
import { newPlayer, playToEnd, until } from '../../apps/server/test/cluster.ts';
import { useNode } from '../../apps/server/test/nodes.ts';
import { openSocket, PATIENT_CLOCK, readLog } from '../../apps/server/test/wire.ts';
import { memoryStorage } from '../../packages/client/test/stub-node.ts';
import { SERVER, STRANGER, sealed } from '../../packages/engine/test/forgery.ts';
import { RELEASES, unpackBuild } from '../releases/kept-build.ts';
import { goBetween } from './go-between.ts';

const node = useNode(null, { env: { NINELIVES_SIGNING_KEY: '01'.repeat(32) } });
const SOUND = { sound: true, key: SERVER.key };
const TABLE = { edition: 'zombie', seats: 2, clock: PATIENT_CLOCK };

function watch(client, id) {
  const match = client.connect(id);
  onTestFinished(() => match.close());
  return match;
}

/** A player in seat 1 beside a bot, connected through `url`. */
async function dealIn(url) {
  const player = await newPlayer(url);
  const { id } = await player.createMatch({ ...TABLE, bots: 1 });
  await player.join(id);
  return { player, id, match: watch(player, id) };
}

async function verdictOf(match) {
  await playToEnd(match).catch(({ code }) => expect(code).toBe('unsound-log'));
  return match.getState().verification;
}

describe('a go-between', () => {
  it('that changes nothing raises no alarm, and the player holds a receipt for the deal', async () => {
    const { player, id, match } = await dealIn(await goBetween(node.url, {}));
    await expect.poll(() => player.record(id).receipts).toHaveLength(1);

    expect(await verdictOf(match)).toEqual(SOUND);
    expect(player.record(id).receipts[0].seq).toBeGreaterThan(3);
  });

  it('that changes one drawn card is caught at that event', async () => {
    let changed = null;
    function event(sent) {
      if (changed || sent.type !== 'drew' || [undefined, 'exploding-kitten'].includes(sent.card)) return sent;
      changed = { ...sent, card: sent.card === 'skip' ? 'favor' : 'skip' };
      return changed;
    }
    const [player, rival] = await Promise.all([newPlayer(await goBetween(node.url, { event })), newPlayer(node.url)]);

    // Both only draw, so the false card is never missed. A match may end before the player has drawn one.
    let verdicts;
    while (!changed) {
      const { id } = await player.createMatch(TABLE);
      for (const each of [player, rival]) await each.join(id);
      verdicts = await Promise.all([player, rival].map((each) => verdictOf(watch(each, id))));
    }

    expect(verdicts).toEqual([
      expect.objectContaining({ sound: false, code: 'other-history', seq: changed.seq }),
      SOUND,
    ]);
  });

  it("that puts its own entropy in place of the player's is caught", async () => {
    const request = (body) => (body.entropy ? { entropy: 'picked' } : body);
    const { match } = await dealIn(await goBetween(node.url, { request }));

    expect(await verdictOf(match)).toMatchObject({ sound: false, code: 'other-entropy', found: '"picked"' });
  });

  it("that gives the player's seat another owner does not slip past the record", async () => {
    const event = (sent) => (sent.type === 'joined' && sent.player ? { ...sent, player: 'other' } : sent);
    const { match } = await dealIn(await goBetween(node.url, { event }));

    expect(await verdictOf(match)).toMatchObject({ sound: false, code: 'other-history', seq: 3 });
  });

  it('that seals the log with a key of its own is pointed out, until the player accepts that key', async () => {
    const reseal = (text) => toJsonLines(sealed(text.trim().split('\n').map(JSON.parse), STRANGER));
    const answer = (body, path) => (path.endsWith('/log') ? reseal(body) : body);
    const { player, id, match } = await dealIn(await goBetween(node.url, { answer }));
    await player.key();
    const watcher = new Client({ url: await goBetween(node.url, { answer }) });
    await watcher.key();

    expect(await verdictOf(match)).toMatchObject({ sound: false, code: 'other-history' });
    expect((await watcher.verify(id)).notices).toEqual([{ code: 'new-key', key: STRANGER.key, known: SERVER.key }]);
    watcher.acceptKey(STRANGER.key);
    expect(await watcher.verify(id)).toEqual({ sound: true, key: STRANGER.key });
  });
});

describe('a server that shows one history, logs another and sends the logged hash last', () => {
  const otherHash = (hash) => createHash('sha256').update(hash).digest('hex');
  const event = (sent) => {
    if (sent.type === 'won' || sent.type === 'sealed') return sent;
    return { ...sent, hash: otherHash(sent.hash), ...(sent.seq === 1 && { visibility: 'other' }) };
  };
  const withReceipts = (change) => (body, path) => (path.endsWith('/receipt') ? change(body) : body);

  it('is caught at the deal if its receipt is for the logged one', async () => {
    const { match } = await dealIn(await goBetween(node.url, { event }));

    const { verification, view } = await until(match, (state) => state.verification);

    expect([verification.code, view.status]).toEqual(['two-faced', 'playing']);
    expect(await verdictOf(match)).toMatchObject({ sound: false, code: 'other-history', seq: 1 });
  });

  it('has signed the proof if its receipt is for the shown one', async () => {
    const answer = withReceipts(({ match, seq, hash }) => signReceipt(match, { seq, hash: otherHash(hash) }, SERVER));
    const { player, id, match } = await dealIn(await goBetween(node.url, { event, answer }));
    await expect.poll(() => player.record(id).receipts).toHaveLength(1);

    expect(await verdictOf(match)).toMatchObject({ sound: false, seq: 1 });
    expect(verifyLog(await readLog(node.url, id), player.record(id)).code).toBe('broken-receipt');
  });

  it('is caught at the end if it gives no receipt', async () => {
    const { match } = await dealIn(await goBetween(node.url, { event, answer: withReceipts(() => null) }));

    expect(await verdictOf(match)).toMatchObject({ sound: false, code: 'other-history', seq: 1 });
  });
});

describe('an honest server raises no alarm', () => {
  async function twoDevices(storage) {
    const first = new Client({ url: node.url, storage });
    await first.signUp('Ada');
    const { id } = await first.createMatch(TABLE);
    return { id, first, second: new Client({ url: node.url, token: first.token, storage }) };
  }

  it('for a player who sits down and leaves on one device, plays on another, and looks back on the first', async () => {
    const { id, first, second } = await twoDevices();
    await first.join(id);
    const waiting = watch(first, id);
    await until(waiting, ({ seat }) => seat === 0);
    waiting.leave();
    await until(waiting, ({ seat }) => seat === null);
    waiting.close();
    await second.join(id);
    await second.addBot(id);
    expect(await verdictOf(watch(second, id))).toEqual(SOUND);

    const seqs = (await second.events(id)).filter(({ by }) => by === 'player').map(({ seq }) => seq);
    expect(await verdictOf(watch(first, id))).toEqual({
      ...SOUND,
      notices: [
        { code: 'joined-elsewhere', seq: 4 },
        ...(seqs.length > 0 ? [{ code: 'moves-from-elsewhere', seqs }] : []),
      ],
    });
  });

  it.each([
    ['storages of their own', () => undefined],
    ['one storage', memoryStorage],
  ])('for two clients with %s that join in one instant', async (_, storage) => {
    const { id, first, second } = await twoDevices(storage());
    await Promise.all([first.join(id), second.join(id)]);
    await first.addBot(id);
    const onlooker = watch(second, id);

    expect(await verdictOf(watch(first, id))).toMatchObject(SOUND);
    expect((await until(onlooker, ({ verification }) => verification)).verification).toMatchObject(SOUND);
  });

  it.each(RELEASES)('for a record that release %s stored, which goes on to be kept in full', async (release) => {
    const folder = unpackBuild(release);
    onTestFinished(() => rmSync(folder, { recursive: true }));
    const released = await import(/* @vite-ignore */ pathToFileURL(join(folder, 'client.mjs')).href);
    const storage = memoryStorage();
    const { id, second: upgraded } = await twoDevices(storage);
    const old = new released.Client({ url: node.url, token: upgraded.token, storage });
    await old.join(id);
    await old.addBot(id);
    await playToEnd(watch(old, id));
    const stored = old.record(id);

    expect(await upgraded.verify(id)).toEqual(SOUND);
    expect(await verdictOf(watch(upgraded, id))).toEqual(SOUND);
    expect(upgraded.record(id)).toMatchObject({ ...stored, shown: [{ seat: 0 }] });
  });
});

describe('a client that resumes', () => {
  it('is welcomed with the hash that the log has or with none, and turned away with any other', async () => {
    const { id, match } = await dealIn(node.url);
    const { events } = await until(match, ({ view }) => view);
    const resume = (hash) => openSocket(node.url, id, { after: 3, hash });

    for (const socket of await Promise.all([resume(events[2].hash), resume(undefined)])) {
      expect(socket.events[0].seq).toBe(4);
      socket.close();
    }
    expect(await resume(events[1].hash)).toMatchObject({ frames: [], closed: { code: 4410, reason: 'other-history' } });
  });

  it('onto another history, as after a restore, stops there and plays nothing', async () => {
    const event = (sent) => ({ ...sent, hash: 'ab'.repeat(32) });
    const { match } = await dealIn(await goBetween(node.url, { event }));
    const { view } = await until(match, ({ view }) => view?.prompt.seats.includes(view.seat));

    match.resume();

    await expect(match.move(view.legal[0])).rejects.toMatchObject({ code: 'other-history' });
    expect(match.getState()).toMatchObject({ connection: 'closed', view });
  });
});
