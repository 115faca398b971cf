import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createReadStream } from 'node:fs';
import { mkdir, mkdtemp, readdir, rm, stat, writeFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { describe, expect, it, onTestFinished } from 'vitest';
import { useNode } from '../../test/nodes.ts';
import { BUILT_CLI } from '../../test/server-process.ts';
import { describeOnBoth } from '../../test/suites.ts';
import { call, playOut, seatTable, signUp } from '../../test/wire.ts';
import { listenIn } from '../platform/storage/embedded/folder-socket.ts';
import { dump } from './dump.ts';
import { BackupReader, linesOf } from './reader.ts';
import { backUpIfDue, scheduledBackups } from './schedule.ts';

async function scratchFolder() {
  const folder = await mkdtemp(join(tmpdir(), 'ninelives-backup-'));
  onTestFinished(() => rm(folder, { recursive: true }));
  return folder;
}

function startBackup(data, file) {
  const child = spawn(process.execPath, [BUILT_CLI, 'backup', file, '--data', data], { env: {} });
  onTestFinished(() => void child.kill());
  const ended = Promise.all([once(child, 'exit'), text(child.stderr)]);
  return { child, ended: ended.then(([[code], stderr]) => ({ code, stderr })) };
}

/** The names of the players in a backup, which must be whole. */
async function playersIn(file) {
  const reader = new BackupReader(linesOf(createReadStream(file)));
  await reader.header();
  const names = [];
  for await (const { table, rows } of reader.batches())
    if (table === 'players') names.push(...rows.map((row) => row.name));
  return names;
}

describe('beside a running embedded server', () => {
  const node = useNode();

  it('the command makes a whole backup', async () => {
    const file = join(await scratchFolder(), 'live.jsonl.gz');
    await signUp(node.url, 'آدا');

    expect(await startBackup(node.env.NINELIVES_DATA, file).ended).toMatchObject({ code: 0 });

    expect(await playersIn(file)).toEqual(['آدا']);
    if (process.platform !== 'win32') expect((await stat(join(node.env.NINELIVES_DATA, 'backup'))).mode & 0o77).toBe(0);
  });

  it('a match is played out and a player renamed in the middle of a backup, which has none of it', async () => {
    const { accounts, sockets } = await seatTable(node.url);
    const backups = [];
    const backUp = (meanwhile) =>
      dump(node.services, async (lines) => {
        await meanwhile?.();
        backups.push(await text(lines));
      });

    await backUp();
    await backUp(async () => {
      await Promise.all(sockets.map((socket) => playOut(socket)));
      await call(node.url, 'PATCH', '/api/me', { token: accounts[0].token, body: { name: 'Renamed' } });
    });
    await backUp();

    expect(backups[1]).toBe(backups[0]);
    expect(backups.map((backup) => /Renamed.*sealed/s.test(backup))).toEqual([false, false, true]);
  });
});

describe('a backup that stops half-way leaves no file', () => {
  /** A server that begins a backup and never ends it. */
  async function stalledBackup() {
    const [data, folder] = await Promise.all([scratchFolder(), scratchFolder()]);
    const server = createServer((_, response) => response.writeHead(200, { 'ninelives-headings': '[]' }).write('{}\n'));
    onTestFinished(await listenIn(data, 'backup', server));
    const backup = startBackup(data, join(folder, 'cut.jsonl'));
    await expect.poll(() => readdir(folder)).toEqual([expect.stringMatching(/\.partial$/)]);
    return { ...backup, server, folder };
  }

  it.skipIf(process.platform === 'win32').each([
    ['SIGINT', 130],
    ['SIGTERM', 143],
  ])('on %s', async (signal, code) => {
    const { child, ended, folder } = await stalledBackup();

    child.kill(signal);

    expect([(await ended).code, await readdir(folder)]).toEqual([code, []]);
  });

  it('when the server goes', async () => {
    const { server, ended, folder } = await stalledBackup();

    server.closeAllConnections();

    expect(await ended).toEqual({ code: 2, stderr: expect.stringContaining('the server stopped sending it') });
    expect(await readdir(folder)).toEqual([]);
  });
});

describeOnBoth('scheduled backups', (servers) => {
  const node = useNode(servers, { env: { NINELIVES_BACKUPS_KEPT: '2', NINELIVES_LOG_LEVEL: 'silent' } });
  const at = (time) => ({ ...node.services, clock: { now: () => Date.parse(time) } });

  it('come once a day, keep the newest, and remove no file but their own', async () => {
    const folder = await scratchFolder();
    await signUp(node.url, 'Ada');
    for (const name of ['mine.jsonl.gz', 'ninelives-2029-12-31T000000Z.jsonl.gz.77.partial']) {
      await writeFile(join(folder, name), '');
    }

    for (const time of ['01T04:00', '02T03:59', '02T04:00', '02T23:00', '03T05:30']) {
      await backUpIfDue(at(`2030-01-${time}Z`), folder);
    }

    const names = (await readdir(folder)).sort();
    expect(names).toEqual([
      'mine.jsonl.gz',
      'ninelives-2030-01-02T040000Z.jsonl.gz',
      'ninelives-2030-01-03T053000Z.jsonl.gz',
    ]);
    expect(await playersIn(join(folder, names[2]))).toEqual(['Ada']);
  });

  it('are a trouble while they fail, and are tried again', async () => {
    const folder = join(await scratchFolder(), 'backups');
    await writeFile(folder, 'in the way');
    const later = at('2030-01-01T00:00Z');
    const chore = scheduledBackups(later, folder);

    await chore.run();
    expect(node.services.troubles.current.get('backup')).toMatchObject({ stopsPlay: false });

    await rm(folder).then(() => mkdir(folder));
    later.clock.now = () => Date.parse('2030-01-01T00:05Z');
    await chore.run();
    expect([node.services.troubles.current.has('backup'), (await readdir(folder)).length]).toEqual([false, 1]);
  });
});
