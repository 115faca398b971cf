import { setTimeout as sleep } from 'node:timers/promises';
import type { FastifyInstance } from 'fastify';
import { Chore } from '../node/chore.ts';
import type { Services } from '../node/services.ts';
import { noteWhoWaits } from './quick-match.ts';
import { updateRatings } from './ratings/projection.ts';
import { closeReplacedSockets, TOKEN_REPLACED } from './tokens.ts';

const LONGEST_WAIT_FOR_RATINGS_MS = 5000;

/** Runs the community's background work for as long as `app` lives. */
export function startChores(app: Pick<FastifyInstance, 'addHook'>, services: Services) {
  const { db, bus, log } = services;
  const ratings = new Chore('ratings', log, (signal) => updateRatings(db, signal));
  const sockets = new Chore('replaced tokens', log, () => closeReplacedSockets(services));
  const all = [ratings, sockets, new Chore('quick match', log, () => noteWhoWaits(services))];
  const unsubscribe = bus.subscribe(TOKEN_REPLACED, () => void sockets.run());

  app.addHook('onReady', async () => {
    for (const chore of all) chore.start();
  });
  app.addHook('onClose', async () => {
    unsubscribe();
    await Promise.all(all.map((chore) => chore.stop()));
  });

  return {
    sockets,
    /** Lets a player see the match that has just ended, without waiting out a long backlog. */
    freshRatings: () => Promise.race([ratings.run(), sleep(LONGEST_WAIT_FOR_RATINGS_MS, undefined, { ref: false })]),
  };
}
