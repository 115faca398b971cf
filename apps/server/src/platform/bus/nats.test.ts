import { fileURLToPath } from 'node:url';
import { redact } from '@ninelives/engine';
import { connect } from 'nats';
import { afterAll, beforeAll, expect, it, onTestFinished, vi } from 'vitest';
import { startTestNode } from '../../../test/nodes.ts';
import { hasLocalNats, startLocalNats } from '../../../test/services/nats.ts';
import { createStorage } from '../../../test/storage.ts';
import { describeNeeding } from '../../../test/suites.ts';
import { playOut, readLog, seatTable } from '../../../test/wire.ts';
import { createLog } from '../log.ts';
import { nodeSubject } from './bus.ts';
import { natsBus } from './nats.ts';

const SETTINGS = fileURLToPath(new URL('../../../../../deploy/nats.conf', import.meta.url));

describeNeeding(hasLocalNats(), 'needs `apt-get install nats-server`.', 'NATS with the settings in deploy/', () => {
  let nats;
  let nodeUrl;
  beforeAll(async () => {
    vi.stubEnv('NATS_NODE_PASSWORD', '"1e5/node"');
    vi.stubEnv('NATS_INTEGRATION_PASSWORD', '"reader"');
    nats = await startLocalNats({ flags: ['--config', SETTINGS, '--http_port', '-1'] });
    nodeUrl = nats.url.replace('//', '//node:1e5%2Fnode@');
  });
  afterAll(() => nats.stop());

  async function logIn(user, pass) {
    const connection = await connect({ servers: nats.url, user, pass });
    onTestFinished(() => connection.close());
    return connection;
  }

  function hear(connection, subject) {
    const heard = [];
    connection.subscribe(subject, { callback: (error, message) => heard.push(error?.code ?? message.string()) });
    return heard;
  }

  function startBus() {
    const bus = natsBus(nodeUrl, createLog({ logLevel: 'silent' }));
    onTestFinished(() => bus.close());
    return bus;
  }

  /** Publishes until it is heard, since a bus drops what it is given while it is not connected. */
  async function untilHeard(bus, heard, text) {
    const publish = () => bus.publish(nodeSubject('test'), text);
    await expect.poll(() => publish() ?? heard).toContain(text);
  }

  it('lets nobody in without a password', async () => {
    await expect(logIn()).rejects.toMatchObject({ code: 'AUTHORIZATION_VIOLATION' });
  });

  it("gives an integration a spectator's events and nothing else, and never carries the seed", async () => {
    const [integration, peer] = await Promise.all([logIn('integration', 'reader'), logIn('node', '1e5/node')]);
    const [told, ...spied] = ['ninelives.public.>', 'ninelives.nodes.>', '>'].map((name) => hear(integration, name));
    const betweenNodes = hear(peer, 'ninelives.nodes.>');
    await integration.flush();
    const storage = await createStorage();
    onTestFinished(storage.remove);
    const node = await startTestNode({ ...storage.env, NATS_URL: nodeUrl });
    onTestFinished(node.stop);
    await untilHeard(node.services.bus, betweenNodes, 'connected');

    const { id, sockets } = await seatTable(node.url, { people: 1, bots: 1 });
    await playOut(sockets[0]);

    const log = await readLog(node.url, id);
    await expect
      .poll(() => told.flatMap((message) => JSON.parse(message).events))
      .toEqual(log.map((event) => redact(event, null)));
    expect(spied).toEqual([['PERMISSIONS_VIOLATION'], ['PERMISSIONS_VIOLATION']]);
    await expect.poll(() => betweenNodes.join()).toContain('"sealed"');
    expect(betweenNodes.join()).not.toContain(log[0].seed);
  });

  it('is found by a bus that started without it, and again after a restart', async () => {
    await nats.stop();
    const [speaker, listener] = [startBus(), startBus()];
    const heard = [];
    listener.subscribe(nodeSubject('test'), (message) => heard.push(message));

    for (const text of ['first', 'again']) {
      await nats.start();
      await untilHeard(speaker, heard, text);
      await nats.stop();
    }
  });
});
