import { Client } from '@ninelives/client';
import { afterAll, beforeAll } from 'vitest';
import { startTestNode, useNode } from './nodes.ts';

/** Two nodes on one database. The embedded database takes only one, which then stands for both. */
export function useTwoNodes(servers, options) {
  const first = useNode(servers, options);
  if (!servers) return [first, first];
  const second = {};
  beforeAll(async () => Object.assign(second, await startTestNode(first.env)));
  afterAll(() => second.stop?.());
  return [first, second];
}

/** A client with a new account, whose id is `player`. */
export async function newPlayer(url, name = 'Player') {
  const client = new Client({ url });
  return Object.assign(client, { player: (await client.signUp(name)).id });
}

/** Resolves with the first state of a live match that passes `test`. */
export const until = (match, test) =>
  new Promise((resolve) => {
    const check = () => test(match.getState()) && resolve(match.getState());
    match.subscribe(check);
    check();
  });

/** Plays a seat to the end, and resolves with the last view. */
export async function playToEnd(match, choose = (view) => view.legal[0]) {
  for await (const view of match) {
    if (!view.prompt?.seats.includes(view.seat)) continue;
    await match.move(await choose(view), view.prompt.id).catch((error) => {
      if (error.code !== 'stale-prompt') throw error;
    });
  }
  return match.getState().view;
}
