// Stores what this release keeps, for every later one to open: `npm run build && npx tsx test/releases/record.ts`.
import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { brotliCompressSync, constants, gzipSync } from 'node:zlib';
import { startServerProcess } from '../../apps/server/test/server-process.ts';
import { startLocalPostgres } from '../../apps/server/test/services/postgres.ts';
import { call, isAsked, playOut, seatTable, signUp } from '../../apps/server/test/wire.ts';
import manifest from '../../package.json' with { type: 'json' };
import { ninelives } from './cli.ts';
import { FIXTURES } from './kept-build.ts';
import { leaveInMidPlay } from './mid-play.ts';

const DAY_MS = 86_400_000;

async function playAndDispute(url, adminToken) {
  const { id, accounts, sockets } = await seatTable(url, { people: 3 });
  await sockets[0].move({ type: 'explode' });
  await Promise.all(sockets.map((socket) => playOut(socket)));

  const moderator = await signUp(url, 'Moderator');
  const post = async (path, { token }, body) => (await call(url, 'POST', path, { token, body })).body;
  await call(url, 'PUT', `/api/moderators/${moderator.id}`, { token: adminToken });
  const dispute = await post(`/api/matches/${id}/disputes`, accounts[0], { seq: 7, reason: 'I never played that.' });
  await post(`/api/disputes/${dispute.id}/rulings`, moderator, {
    outcome: 'dismissed',
    note: 'The log says otherwise.',
  });
  const paths = [`/api/matches/${id}/log`, `/api/disputes/${dispute.id}/case`, `/api/players/${accounts[0].id}`];
  return { moderator, paths: [...paths, '/api/leaderboards/original', '/api/key', '/api/me'] };
}

/** A match left in the middle of a Nope window. */
async function leaveLive(url) {
  const clock = { turnMs: DAY_MS, nopeMs: DAY_MS };
  const { id, accounts, sockets } = await seatTable(url, { edition: 'zombie-en', people: 2, bots: 2, clock });
  const player = await Promise.race(sockets.map((socket) => socket.until(() => isAsked(socket) && socket)));
  if (player.view.prompt.kind !== 'nope') await player.move(player.view.legal.find(({ type }) => type === 'play'));
  return { id, tokens: accounts.map(({ token }) => token), events: [...player.events], seat: sockets.indexOf(player) };
}

const folder = join(FIXTURES, manifest.version);
if (existsSync(folder)) {
  console.error(`${manifest.version} is recorded already. Raise the version in package.json first.`);
  process.exit(2);
}
const data = mkdtempSync(join(tmpdir(), 'ninelives-release-'));
mkdirSync(folder);

const server = await startServerProcess(
  { NINELIVES_DATA: data, NINELIVES_ADMIN_TOKEN: 'admin' },
  { nodeFlags: ['--import', new URL('long-ago.mjs', import.meta.url).href] },
);
const { moderator, paths } = await playAndDispute(server.url, 'admin');
const live = await leaveLive(server.url);
const midPlay = await leaveInMidPlay(server.url);
const answers = {};
for (const path of paths) {
  const { status, body } = await call(server.url, 'GET', path, { token: moderator.token });
  if (status !== 200) throw new Error(`${path} answered ${status}`);
  answers[path] = body;
}
await server.stop();
writeFileSync(join(folder, 'expected.json'), `${JSON.stringify({ token: moderator.token, answers, live, midPlay })}\n`);

const backup = join(folder, 'backup.jsonl.gz');
await ninelives(['backup', backup, '--data', data]);

const params = { [constants.BROTLI_PARAM_QUALITY]: 9, [constants.BROTLI_PARAM_LGWIN]: 24 };
const archive = execFileSync('tar', ['--numeric-owner', '-cC', data, '.'], { maxBuffer: 2 ** 30 });
writeFileSync(join(folder, 'data-folder.tar.br'), brotliCompressSync(archive, { params }));
rmSync(data, { recursive: true });

const postgres = await startLocalPostgres();
await ninelives(['restore', backup], { DATABASE_URL: postgres.url });
const dump = execFileSync('pg_dump', ['--inserts', '--no-owner', '--no-privileges', postgres.url], {
  encoding: 'utf8',
});
writeFileSync(join(folder, 'postgres.sql.gz'), gzipSync(dump.replace(/^\\(un)?restrict .*$/gm, '')));
await postgres.stop();
