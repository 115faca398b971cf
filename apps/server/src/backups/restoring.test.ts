import { mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { ninelives } from '../../../../test/releases/cli.ts';
import { newPlayer, playToEnd, until } from '../../test/cluster.ts';
import { startTestNode } from '../../test/nodes.ts';
import { createStorage } from '../../test/storage.ts';
import { describeOnBoth } from '../../test/suites.ts';
import { PATIENT_CLOCK } from '../../test/wire.ts';
import { openDatabase } from '../migrations/open.ts';
import { readSettings } from '../platform/settings.ts';
import { whileMarked } from './unfinished-restore.ts';

describeOnBoth('a restore', (servers) => {
  async function emptyStorage() {
    const { env, remove } = await createStorage(servers);
    onTestFinished(remove);
    return env;
  }

  async function start(env) {
    const node = await startTestNode(env);
    onTestFinished(node.stop);
    return node;
  }

  async function backUp(env) {
    const folder = await mkdtemp(join(tmpdir(), 'ninelives-backup-'));
    onTestFinished(() => rm(folder, { recursive: true }));
    const file = join(folder, 'backup.jsonl');
    await ninelives(['backup', file], env);
    return file;
  }

  /** Leaves the database as a restore does that is killed once it has begun. */
  async function abandonRestore(env) {
    const { db, close } = await openDatabase(readSettings(env));
    await new Promise((begun) => whileMarked(db, () => new Promise(() => begun(null))));
    await close();
  }

  it('that was interrupted keeps the server from starting empty, until one goes through', async () => {
    const [from, to] = [await emptyStorage(), await emptyStorage()];
    const old = await start(from);
    await newPlayer(old.url);
    const file = await backUp(from);
    await old.stop();
    await writeFile(`${file}.cut`, (await readFile(file, 'utf8')).slice(0, -20));

    await abandonRestore(from);
    await abandonRestore(to);

    await expect(startTestNode(to)).rejects.toThrow('was interrupted');
    await expect(ninelives(['restore', `${file}.cut`], to)).rejects.toThrow('Nothing was restored');
    await expect(startTestNode(to)).rejects.toThrow('was interrupted');
    await ninelives(['restore', file], to);
    for (const env of [from, to]) expect((await start(env)).services.signer.key).toBe(old.services.signer.key);
  });

  it('stops a client that saw a move which the backup lacks; it then plays on, and its own check shows the loss', async () => {
    const [from, to] = [await emptyStorage(), await emptyStorage()];
    const old = await start(from);
    const players = [await newPlayer(old.url), await newPlayer(old.url)];
    const table = await players[0].createMatch({ edition: 'original', seats: 2, clock: PATIENT_CLOCK });
    for (const player of players) await player.join(table);
    const connect = () => players.map((player) => player.connect(table.id));
    const stale = connect();
    const states = await Promise.all(stale.map((match) => until(match, ({ view }) => view?.prompt)));
    const file = await backUp(from);
    const mover = stale[states[0].view.prompt.seats[0]];
    const seq = await mover.move({ type: 'draw' });
    await Promise.all(stale.map((match) => until(match, ({ view }) => view.seq >= seq)));
    await old.stop();

    await ninelives(['restore', file], to);
    await start({ ...to, PORT: new URL(old.url).port });

    for (const match of stale) {
      match.resume();
      await expect
        .poll(() => match.getState())
        .toMatchObject({ connection: 'closed', error: { code: 'ahead-of-log' } });
    }
    const fresh = connect();
    const ends = await Promise.allSettled(fresh.map((match) => playToEnd(match)));
    expect(fresh.map((match) => match.getState().view.status)).toEqual(['finished', 'finished']);
    expect(ends[stale.indexOf(mover)].reason).toMatchObject({ code: 'unsound-log' });
  });
});
