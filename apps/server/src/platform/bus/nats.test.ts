import { fileURLToPath } from 'node:url';
import { redact } from '@ninelives/engine';
import { connect } from 'nats';
import { afterAll, beforeAll, expect, it, onTestFinished, vi } from 'vitest';
import { makeCertificates } from '../../../test/certificates.ts';
import { startTestNode } from '../../../test/nodes.ts';
import { startServerProcess } from '../../../test/server-process.ts';
import { hasLocalNats, startLocalNats } from '../../../test/services/nats.ts';
import { createStorage } from '../../../test/storage.ts';
import { describeNeeding } from '../../../test/suites.ts';
import { playOut, readLog, seatTable } from '../../../test/wire.ts';
import { createLog } from '../log.ts';
import { Troubles } from '../troubles.ts';
import { nodeSubject, publicSubject } from './bus.ts';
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

  function startBus(place = {}) {
    const log = createLog({ logLevel: 'silent' });
    const troubles = new Troubles(log);
    const bus = natsBus({ urls: nodeUrl, prefix: 'ninelives', deployment: '', ...place }, { log, troubles });
    onTestFinished(() => bus.close());
    return Object.assign(bus, { troubles: troubles.current });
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

  async function startPair(place = {}) {
    const [speaker, listener] = [startBus(place), startBus(place)];
    const heard = [];
    listener.subscribe(nodeSubject('test'), (message) => heard.push(message));
    await untilHeard(speaker, heard, 'connected');
    return { speaker, listener, heard };
  }

  it('keeps the nodes of two databases apart with no setting, and integrations by a prefix', async () => {
    const [ours, theirs] = await Promise.all([startPair({ deployment: 'a' }), startPair({ deployment: 'b' })]);
    const told = hear(await logIn('integration', 'reader'), 'ninelives.public.>');

    ours.speaker.publish(nodeSubject('test'), 'secret');
    await untilHeard(ours.speaker, ours.heard, 'after');
    await untilHeard(theirs.speaker, theirs.heard, 'after');
    ours.speaker.publish(publicSubject('m'), 'for all');

    expect([ours.heard.includes('secret'), theirs.heard.includes('secret')]).toEqual([true, false]);
    await expect.poll(() => told).toEqual(['for all']);
  });

  it('names a prefix that its user may not publish on', async () => {
    const bus = startBus({ prefix: 'staging' });

    const refusal = () => bus.publish(publicSubject('m'), '') ?? bus.troubles.get('nats-refusals')?.message;

    await expect.poll(refusal).toContain('publish on staging.>');
  });

  it('drops a message that is too large with a warning, and carries the next', async () => {
    const { speaker, heard } = await startPair();

    speaker.publish(nodeSubject('test'), 'x'.repeat(2 ** 21));

    expect([...speaker.troubles.keys()]).toEqual(['nats-refusals']);
    await untilHeard(speaker, heard, 'next');
  });

  it('says whether another node is still there', async () => {
    const { speaker, listener } = await startPair();
    expect(await speaker.hasListener(nodeSubject('test'))).toBe(true);

    await listener.close();

    await expect.poll(() => speaker.hasListener(nodeSubject('test'))).toBe(false);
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

  it('is found again after the date has been set back', async () => {
    await nats.start();
    const { speaker, heard } = await startPair();
    const trueNow = Date.now;
    const setBack = vi.spyOn(Date, 'now').mockImplementation(() => trueNow() - 3_600_000);
    onTestFinished(() => setBack.mockRestore());

    await nats.stop();
    await nats.start();

    await untilHeard(speaker, heard, 'again');
  });
});

describeNeeding(hasLocalNats(), 'needs `apt-get install nats-server`.', 'NATS over TLS at an IP address', () => {
  it.each([
    ['IP:127.0.0.1', 'NATS is connected'],
    ['DNS:localhost', 'NATS is unreachable'],
  ])('with a certificate for %s: %s', async (names, outcome) => {
    const { authority, certificate, key } = makeCertificates(names);
    const nats = await startLocalNats({ flags: ['--tls', '--tlscert', certificate, '--tlskey', key] });
    onTestFinished(nats.stop);
    const storage = await createStorage();
    onTestFinished(storage.remove);

    const env = { ...storage.env, NATS_URL: `tls://127.0.0.1:${nats.port}`, NODE_EXTRA_CA_CERTS: authority };
    const server = await startServerProcess(env);
    onTestFinished(server.stop);

    await expect.poll(() => /NATS is \w+/.exec(server.output())?.[0]).toBe(outcome);
  });
});
