import { setTimeout as sleep } from 'node:timers/promises';
import { SILENCE_TIMEOUT_MS } from '../../apps/server/src/platform/storage/postgres-pool.ts';
import { HARMS } from '../../apps/server/test/services/postgres-harms.ts';

/** Each does its harm, waits, and mends it. `node` is the victim, and `briefMs` a random time of up to 3 s. */
export const FAULTS = {
  async 'kill a node'({ node, briefMs }) {
    await node.process.kill();
    await sleep(briefMs / 3);
    await node.start();
  },

  async 'drain a node'({ node }) {
    await node.process.stop();
    const { exitCode } = node.process.child;
    if (exitCode !== 0) throw new Error(`A node that was told to stop left with code ${exitCode}.`);
    await node.start();
  },

  'freeze a node': ({ node, briefMs }) => freeze(node, briefMs),
  'freeze a node for longer than a turn': ({ node, turnMs, briefMs }) => freeze(node, turnMs + 1000 + 2 * briefMs),

  'crash Postgres': ({ postgres, briefMs }) => crash(postgres, briefMs / 3),
  'crash Postgres for longer than a turn': ({ postgres, turnMs }) => crash(postgres, turnMs + 1000),

  /** The node has no connection left by which the others could see its silence. */
  async 'freeze a node and crash Postgres'({ node, postgres, turnMs, briefMs }) {
    await Promise.all([freeze(node, 2 * turnMs + briefMs), crash(postgres, 0)]);
  },

  async 'hang the network to Postgres'({ proxy, briefMs }) {
    const resume = proxy.stall();
    await sleep(SILENCE_TIMEOUT_MS + briefMs);
    resume();
  },

  async 'cut a connection after COMMIT'({ proxy }) {
    await proxy.cutAfterCommit();
  },

  'fail over, leaving connections on a standby': ({ postgres, briefMs }) =>
    suffer(HARMS.standby(postgres.url), 1000 + briefMs),
  'lose the synchronous standby': ({ postgres, briefMs }) => suffer(HARMS.absentStandby(postgres.url), 4 * briefMs),
  "fill Postgres's disk": ({ postgres, briefMs }) => suffer(HARMS.fullDisk(postgres.url), 1000 + briefMs),

  async 'stop NATS'({ nats, briefMs }) {
    await nats.stop();
    await sleep(1000 + briefMs);
    await nats.start();
  },

  /** This one lasts, through whatever comes next, until the node is restarted or skewed again. */
  async "skew a node's clock"({ node }) {
    node.process.child.kill('SIGUSR2');
  },
};

export const QUICK_FAULTS = [
  'freeze a node',
  'crash Postgres',
  'cut a connection after COMMIT',
  'stop NATS',
  "skew a node's clock",
];

async function suffer(harm, milliseconds) {
  const mend = await harm;
  await sleep(milliseconds);
  await mend();
}

async function freeze(node, milliseconds) {
  node.process.child.kill('SIGSTOP');
  await sleep(milliseconds);
  node.process.child.kill('SIGCONT');
}

async function crash(postgres, milliseconds) {
  await postgres.crash();
  await sleep(milliseconds);
  await postgres.start();
}
