import { setTimeout as sleep } from 'node:timers/promises';
import type { FastifyInstance } from 'fastify';
import { Chore, runWhileOpen } from '../platform/chore.ts';
import type { CommunityNeeds } from './needs.ts';
import { updateRatings } from './ratings/projection.ts';

const LONGEST_WAIT_FOR_RATINGS_MS = 5000;

/** Runs the community's background work for as long as `app` lives. */
export function startChores(app: Pick<FastifyInstance, 'addHook'>, services: CommunityNeeds) {
  const { db, log } = services;
  const ratings = new Chore('ratings', log, (signal) => updateRatings(db, signal));
  runWhileOpen(app, [ratings]);

  return {
    /** Lets a player see the match that has just ended, without waiting out a long backlog. */
    freshRatings: () => Promise.race([ratings.run(), sleep(LONGEST_WAIT_FOR_RATINGS_MS, undefined, { ref: false })]),
  };
}
