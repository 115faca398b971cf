import { renderUnicodeCompact } from 'uqr';
import { type Flags, readSettings } from '../../node/settings.ts';
import { startNode } from '../../node/start.ts';

export async function run(flags: Flags): Promise<void> {
  const settings = readSettings(process.env, flags);
  const node = await startNode(settings);

  // Ctrl-C under npm arrives twice, and stopping twice does no harm.
  for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => void node.stop());

  console.log(`Nine Lives is ready at ${node.url}`);
  if (!settings.databaseUrl) console.log(`Its data is in ${settings.dataFolder}`);
  if (!settings.lan) return;
  if (node.sharedUrl) console.log(`On your network: ${node.sharedUrl}\n${renderUnicodeCompact(node.sharedUrl)}`);
  else console.log('This machine has no network address that phones could use.');
}
