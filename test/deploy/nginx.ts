// Runs deploy/nginx.conf on this machine's nginx, with only its ports, folder and name server replaced.
import { spawn } from 'node:child_process';
import { createSocket } from 'node:dgram';
import { once } from 'node:events';
import { chmod, mkdtemp, open, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { end, findProgram, freePort, untilListening } from '../../apps/server/test/services/local.ts';

export const nginxPath = process.platform === 'linux' ? findProgram('nginx', ['/usr/sbin']) : undefined;
export const HOW_TO_GET_NGINX = 'needs Linux and `apt-get install nginx openssl`.';

export const readFromRoot = (path) => readFile(new URL(`../../${path}`, import.meta.url), 'utf8');

const NO_SUCH_NAME = 3;

/** Answers every question with the addresses of the moment, as Docker's does for the running containers. */
async function startNameServer(addresses) {
  const socket = createSocket('udp4');
  socket.on('message', (question, { port, address }) => {
    const answer = Buffer.from(question);
    answer.writeUInt16BE(0x8180 | (addresses.length === 0 ? NO_SUCH_NAME : 0), 2);
    answer.writeUInt16BE(addresses.length, 6);
    const records = addresses.map((ip) => Buffer.from([0xc0, 12, 0, 1, 0, 1, 0, 0, 0, 1, 0, 4, ...ip.split('.')]));
    socket.send(Buffer.concat([answer, ...records]), port, address);
  });
  await once(socket.bind(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void socket.close());
  return socket.address().port;
}

/** `addresses` are the nodes', and may be changed later. `edit(settings, folder)` is the operator's own change. */
export async function startNginx(nodeUrl, { addresses = ['127.0.0.1'], edit = (settings) => settings } = {}) {
  const folder = await mkdtemp(join(tmpdir(), 'ninelives-nginx-'));
  // Started by root, its workers run as nobody.
  await chmod(folder, 0o755);
  const [port, healthPort, dnsPort] = [await freePort(), await freePort(), await startNameServer(addresses)];
  const shipped = (await readFromRoot('deploy/nginx.conf')).replaceAll('/tmp/', `${folder}/`);
  const local = { 8080: `127.0.0.1:${port}`, 8081: healthPort, 3000: new URL(nodeUrl).port };
  const settings = (await edit(shipped, folder))
    .replace(/(?<=listen |:)(8080|8081|3000)\b/g, (shippedPort) => local[shippedPort])
    .replace('127.0.0.11', `127.0.0.1:${dnsPort}`);
  await writeFile(join(folder, 'nginx.conf'), settings);

  const output = await open(join(folder, 'output'), 'a');
  const flags = ['-e', 'stderr', '-c', join(folder, 'nginx.conf'), '-g', 'daemon off;'];
  const child = spawn(nginxPath, flags, { stdio: ['ignore', output.fd, output.fd] });
  await output.close();
  onTestFinished(() => end(child, 'SIGTERM').then(() => rm(folder, { recursive: true })));
  const log = () => readFile(join(folder, 'output'), 'utf8');
  const exited = once(child, 'exit').then(async () => new Error(await log().catch(String)));
  const failure = await Promise.race([untilListening(port), exited]);
  if (failure) throw failure;

  const healthCheck = /"(http:\/\/127.0.0.1:808\d\/readyz)"/.exec(await readFromRoot('docker-compose.yml'))[1];
  return { url: `http://127.0.0.1:${port}`, healthUrl: healthCheck.replace('8081', healthPort), folder, log };
}

/** The `edit` that follows the manual's step with this directive in it. */
export const asDocumented = (directive) => async (settings, folder) => {
  const steps = [...(await readFromRoot('docs/operations.md')).matchAll(/```nginx\n(.*?)```/gs)];
  const [, lines] = steps.find(([, step]) => step.includes(directive));
  await writeFile(join(folder, 'passwords'), 'club:{PLAIN}open sésame@9\n');
  // A step either replaces the `listen` line or follows it.
  const listen = lines.includes('listen') ? '' : 'listen 8080;';
  return settings.replace('listen 8080;', listen + lines.replaceAll('/etc/ninelives', folder));
};

export const CLUB = { username: 'club', password: 'open sésame@9' };
