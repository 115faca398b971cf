// Each release's own build, against today's server and today's logs.
import { spawnSync } from 'node:child_process';
import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { pick } from '@ninelives/engine';
import { FORMAT_1_EDITIONS, toJsonLines } from '@ninelives/events';
import { afterAll, describe, expect, it } from 'vitest';
import { useNode } from '../../apps/server/test/nodes.ts';
import { call, PATIENT_CLOCK } from '../../apps/server/test/wire.ts';
import { legalMoves } from '../../packages/engine/src/rules/legal.ts';
import { redact } from '../../packages/engine/src/secrecy/redact.ts';
import { eventfulLog } from '../../packages/engine/test/eventful-match.ts';
import { created, randomFrom, randomMatch, TABLES } from '../../packages/engine/test/random-match.ts';
import { RELEASES, unpackBuild } from './kept-build.ts';

const FORMAT_2_TABLES = [
  { edition: 'party', seats: 10 },
  { edition: 'party', seats: 2 },
  { edition: 'original-2025', packs: ['imploding'], seats: 3 },
  { edition: 'original', houseRules: { attacksStack: true }, seats: 3 },
];

const node = useNode();

async function loadRelease(version) {
  const folder = unpackBuild(version);
  afterAll(() => rmSync(folder, { recursive: true }));
  const load = (name) => import(/* @vite-ignore */ pathToFileURL(join(folder, name)).href);
  const [{ Client }, engine] = await Promise.all([load('client.mjs'), load('engine.mjs')]);

  async function signUp(name) {
    const client = new Client({ url: node.url });
    await client.signUp(name);
    return client;
  }

  function verify(log) {
    const file = join(folder, 'log.jsonl');
    writeFileSync(file, toJsonLines(log));
    const { status, stdout, stderr } = spawnSync(process.execPath, [join(folder, 'cli.mjs'), 'verify', file]);
    return { status, said: `${stdout}${stderr}` };
  }

  return { version, engine, signUp, verify };
}

async function play(client, id, random) {
  const match = client.connect(id);
  for await (const { prompt, seat, legal } of match) {
    if (!prompt?.seats.includes(seat)) continue;
    await match.move(pick(legal, random), prompt.id).catch((error) => {
      if (error.code !== 'stale-prompt') throw error;
    });
  }
  return client.verify(id, { key: await client.key() });
}

const releases = await Promise.all(RELEASES.map(loadRelease));

describe.each(releases)('release $version', ({ version, engine, signUp, verify }) => {
  const newerTables = version === '0.1.0' ? [] : FORMAT_2_TABLES;
  const tables = [...FORMAT_1_EDITIONS.map((edition) => ({ edition, seats: 3 })), ...newerTables];

  it.each(tables)('has a client that creates, joins, plays and verifies %j', async (table) => {
    const clients = [await signUp('Ada'), await signUp('Bo')];
    const match = await clients[0].createMatch({ ...table, bots: table.seats - 2, clock: PATIENT_CLOCK });
    for (const client of clients) await client.join(match);

    const verdicts = await Promise.all(clients.map((client, seat) => play(client, match.id, randomFrom(`${seat}`))));

    expect(verdicts).toMatchObject([{ sound: true }, { sound: true }]);
  });

  it.each([{ edition: 'zombie-en', seats: 5 }, ...newerTables])('calls a log of %j sound', (table) => {
    expect(verify(eventfulLog({ ...table, seed: 'old' })).status).toBe(0);
  });

  it.each([...TABLES, ...newerTables])('decides, shows and allows the same in %j', (table) => {
    const settings = { ...table, seed: 'same' };
    let game = engine.fold([created(settings)]);

    for (const { command, events, after } of randomMatch(settings)) {
      const outcome = engine.decide(game, command);
      game = outcome.game;
      const seat = game.prompt?.seats[0] ?? 0;
      const sent = (redactFor, all) => JSON.stringify([all, all.map((event) => redactFor(event, seat))]);

      expect(sent(redact, events)).toBe(sent(engine.redact, outcome.events));
      expect(legalMoves(after.game, seat)).toEqual(engine.viewOf(game, seat).legal);
    }
  });
});

describe('release 0.1.0, which knows only log format 1', () => {
  const { engine, signUp, verify } = releases.find(({ version }) => version === '0.1.0');

  it('lists editions and matches with a Party among them, and is told that it is too old to follow that one', async () => {
    const client = await signUp('Cy');
    const body = { edition: 'party', seats: 10 };
    const { id } = (await call(node.url, 'POST', '/api/matches', { token: client.token, body })).body;

    expect((await client.editions()).slice(0, 4)).toMatchObject(Object.values(engine.EDITIONS));
    expect((await client.matches({ status: 'lobby' })).matches).toMatchObject([{ id }]);
    await expect(client.connect(id)[Symbol.asyncIterator]().next()).rejects.toMatchObject({ code: 'newer-version' });
  });

  it.each(FORMAT_2_TABLES)('calls a log of %j newer, and not unsound', (table) => {
    const { status, said } = verify(eventfulLog({ ...table, seed: 'old' }));

    expect([status, said]).toEqual([2, expect.stringContaining('upgrade Nine Lives')]);
    expect(said).not.toMatch(/unsound/i);
  });
});
