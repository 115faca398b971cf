import { execFile, spawn } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { Client } from '@ninelives/client';
import { describe, expect, it, onTestFinished } from 'vitest';
import { newPlayer } from '../../apps/server/test/cluster.ts';
import { storeFinishedMatch } from '../../apps/server/test/finished-matches.ts';
import { useNode } from '../../apps/server/test/nodes.ts';
import { describeOnServers } from '../../apps/server/test/suites.ts';

const example = (name) => fileURLToPath(new URL(`../../examples/${name}`, import.meta.url));

describe('the example bots', () => {
  const node = useNode();

  it.each(['bot.mjs', 'bare-bot.mjs'])('%s plays a match to its end, and exits', async (name) => {
    const { stdout, stderr } = await promisify(execFile)(process.execPath, [example(name), node.url]);

    const [, outcome, id] = /^I (won|lost): \S+\/matches\/(\w+)\n$/.exec(stdout);
    const events = await new Client({ url: node.url }).events(id);
    expect(stderr).toBe('');
    expect(events.find(({ type }) => type === 'won').seat === 2).toBe(outcome === 'won');
    expect(new Set(events.filter(({ seat, by }) => seat === 2 && by).map(({ by }) => by))).toEqual(new Set(['player']));
  });
});

describeOnServers('the example listener', (servers) => {
  const node = useNode(servers);

  it('announces the winners of public matches only', async () => {
    const listener = spawn(process.execPath, [example('announce-winners.mjs'), node.url, servers.natsUrl]);
    onTestFinished(() => listener.kill());
    let output = '';
    for (const stream of [listener.stdout, listener.stderr]) stream.on('data', (chunk) => (output += chunk));
    await expect.poll(() => output).toContain('Listening');
    const { player } = await newPlayer(node.url);

    const unlisted = await storeFinishedMatch(node, [player, null], { visibility: 'unlisted' });
    const listed = await storeFinishedMatch(node, [player, null]);

    await expect.poll(() => output).toContain(`Player wins at original: ${node.url}/matches/${listed}`);
    expect(output).not.toContain(unlisted);
  });
});
