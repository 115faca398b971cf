import { setFlagsFromString } from 'node:v8';
import { renderUnicodeCompact } from 'uqr';
import { describeDesk, introduceAdminToken } from '../../disputes/admin.ts';
import { type Flags, readSettings } from '../../platform/settings.ts';
import { type RunningNode, startNode } from '../../wiring/start.ts';
import { STOP_SIGNALS } from '../signals.ts';

/** Within the ten seconds that Docker allows by default. */
const DRAIN_LIMIT_MS = 8000;

/** On a large machine V8 would let the heap grow to four times what is in use before it collects. */
const HEAP_AT_MOST_DOUBLES = '--heap-growing-percent=100';

async function drain({ stop, services: { log, sessions } }: RunningNode): Promise<void> {
  log.info({ sockets: sessions.size }, 'Shutting down');
  // Nothing is acknowledged before it is committed, so leaving at any moment loses nothing.
  setTimeout(() => {
    log.warn('Stopped without waiting any longer for the database');
    process.exit();
  }, DRAIN_LIMIT_MS).unref();
  await stop();
}

export async function run(flags: Flags): Promise<void> {
  const settings = readSettings(process.env, flags);
  setFlagsFromString(HEAP_AT_MOST_DOUBLES);
  const node = await startNode(settings);

  // Ctrl-C under npm arrives twice, so the listeners stay and only the first signal counts.
  const stopRequested = new Promise((resolve) => {
    for (const signal of STOP_SIGNALS) process.on(signal, resolve);
  });
  void stopRequested.then(() => drain(node));

  const desk = (await introduceAdminToken(node.services, node.url)) ?? (await describeDesk(node.services, node.url));
  console.log(`Nine Lives is ready at ${node.url}`);
  if (!settings.databaseUrl) console.log(`Its data is in ${settings.dataFolder}`);
  console.log(desk);
  if (settings.backupFolder) console.log(`Its backups go to ${settings.backupFolder}`);
  if (!settings.lan) return;
  if (node.sharedUrl) console.log(`On your network: ${node.sharedUrl}\n${renderUnicodeCompact(node.sharedUrl)}`);
  else console.log('This machine has no network address that phones could use.');
}
