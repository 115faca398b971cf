import type { MatchServices } from '../matches/services.ts';
import { Chore, runWhileOpen } from '../platform/chore.ts';
import type { Routes } from '../platform/http/routes.ts';
import { socketRoute } from '../players/conversation.ts';
import { gatherNews } from './news.ts';
import { AttentionSession } from './session.ts';

/** A match that is being followed tells of its own moves. This finds new matches, rooms, and what moderators do. */
async function bringNews(services: MatchServices): Promise<void> {
  const listening = [...services.sessions].flatMap((session) =>
    session instanceof AttentionSession && session.player !== null ? { session, player: session.player } : [],
  );
  if (listening.length === 0) return;
  const newsFor = await gatherNews(services, [...new Set(listening.map(({ player }) => player))]);
  for (const { session, player } of listening) session.hear(newsFor(player));
}

export const attentionRoutes: Routes<MatchServices> = async (app, services) => {
  const bringingNews = new Chore('attention', services.log, () => bringNews(services));
  runWhileOpen(app, [bringingNews]);
  services.signals.on('moderated', () => void bringingNews.run());
  services.signals.on('names-hidden', () => void bringingNews.run());

  app.get('/api/me/ws', socketRoute, (socket, request) => new AttentionSession(services, socket, request).listen());
};
