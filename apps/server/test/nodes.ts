import { afterAll, beforeAll } from 'vitest';
import { readSettings } from '../src/platform/settings.ts';
import { startNode } from '../src/wiring/start.ts';
import { createStorage } from './storage.ts';

/** A node in this process, on a free port. `replacements` may hold `newSeed` and `log`. */
export const startTestNode = (env, replacements = {}) =>
  startNode(
    readSettings({ PORT: '0', NINELIVES_LOG_LEVEL: 'error', NINELIVES_RATE_LIMIT: 'off', ...env }),
    replacements,
  );

/** Gives a suite a node on empty storage. The object has the node's members, and `env`, once the suite runs. */
export function useNode(servers = null, { env = {}, ...replacements } = {}) {
  const node = {};
  let storage;
  beforeAll(async () => {
    storage = await createStorage(servers);
    node.env = { ...storage.env, ...env };
    Object.assign(node, await startTestNode(node.env, replacements));
  });
  afterAll(async () => {
    await node.stop?.();
    await storage?.remove();
  });
  return node;
}
