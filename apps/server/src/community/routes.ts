import {
  editionIdSchema,
  invitationSchema,
  leaderboardQuerySchema,
  leaderboardSchema,
  matchResultSchema,
  playerSchema,
  profileSchema,
  quickMatchSchema,
} from '@ninelives/events';
import * as z from 'zod';
import { invitationTo } from '../matches/lobby.ts';
import { idParams, type Routes, signedIn } from '../platform/http/routes.ts';
import { requirePlayer } from '../players/authentication.ts';
import { declareBot } from './bots.ts';
import { startChores } from './chores.ts';
import { historyRoutes } from './history.ts';
import { readResult } from './match-result.ts';
import type { CommunityNeeds } from './needs.ts';
import { findQuickMatch } from './quick-match.ts';
import { readLeaderboard, readProfile } from './ratings/queries.ts';

const tags = ['players'];

export const communityRoutes: Routes<CommunityNeeds> = async (app, services) => {
  const { db } = services;
  const chores = startChores(app, services);

  app.post(
    '/api/quick-match',
    {
      schema: {
        ...signedIn,
        tags: ['lobby'],
        summary: 'Find the lobby that is filling for this edition and table size. Join it next.',
        body: quickMatchSchema,
        response: { 200: invitationSchema },
      },
    },
    async (request) => {
      const player = await requirePlayer(db, request);
      return invitationTo(await findQuickMatch(services, player.id, request.body));
    },
  );

  app.get(
    '/api/matches/:id/result',
    {
      schema: {
        tags: ['matches'],
        summary: 'The finishing order of an ended match, whether it counts, and any changes of rating.',
        params: idParams,
        response: { 200: matchResultSchema },
      },
    },
    async (request) => {
      const match = await services.matches.get(request.params.id);
      await match.catchUp();
      if (match.game.status === 'finished') await chores.freshRatings();
      const result = await readResult(db, match);
      return { ...result, order: services.names.over(result.order) };
    },
  );

  app.post(
    '/api/me/bot',
    {
      schema: {
        ...signedIn,
        tags,
        summary: 'Declare that this account is a bot, for good. Its name gains a mark, and it is ranked among bots.',
        response: { 200: playerSchema },
      },
    },
    async (request) => {
      const bot = await declareBot(db, (await requirePlayer(db, request)).id, services.clock.now());
      await Promise.all(services.onRename.map((follow) => follow(bot)));
      return bot;
    },
  );

  await historyRoutes(app, services);

  app.get(
    '/api/players/:id',
    {
      schema: {
        tags,
        summary: "A player's ratings and statistics. Their history is in the list of matches.",
        params: idParams,
        response: { 200: profileSchema },
      },
    },
    async (request) => {
      await chores.freshRatings();
      return readProfile(db, request.params.id);
    },
  );

  app.get(
    '/api/leaderboards/:edition',
    {
      schema: {
        tags,
        summary: 'The best rated players of an edition.',
        params: z.object({ edition: editionIdSchema }),
        querystring: leaderboardQuerySchema,
        response: { 200: leaderboardSchema },
      },
    },
    async (request) => {
      await chores.freshRatings();
      return readLeaderboard(db, request.params.edition, request.query.bots === 'true');
    },
  );
};
