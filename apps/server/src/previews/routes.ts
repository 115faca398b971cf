import type { FastifyReply } from 'fastify';
import { noSuch } from '../platform/api-error.ts';
import { idParams, type Routes } from '../platform/http/routes.ts';
import { type PreviewNeeds, readMoment } from './moment.ts';
import { momentQuery, readInvitation } from './pages.ts';
import { Painter } from './painter.ts';
import { drawMoment, drawRoom } from './picture.ts';

/** Some chat apps show the picture straight from here, and a search engine should not. */
const sendPicture = (reply: FastifyReply, png: Buffer) =>
  reply
    .headers({ 'cross-origin-resource-policy': 'cross-origin', 'x-robots-tag': 'noindex' })
    .type('image/png')
    .send(png);

export const previewRoutes: Routes<PreviewNeeds> = async (app, services) => {
  const painter = new Painter();
  app.addHook('onClose', () => painter.stop());

  app.get(
    '/api/matches/:id/preview.png',
    {
      schema: {
        tags: ['matches'],
        summary: 'A picture of the table as a spectator saw it after event `at`, or else at the deal.',
        params: idParams,
        querystring: momentQuery,
      },
    },
    async (request, reply) => {
      const { at } = request.query;
      const moment = await readMoment(services, request.params.id, at);
      if (!moment) throw noSuch('match');
      const { seq, status, visibility } = moment.game;
      const isFinal = at === undefined ? status !== 'lobby' : seq === at;
      const png = await painter.paint(drawMoment(moment));
      if (isFinal) reply.header('cache-control', `${visibility === 'public' ? 'public' : 'private'}, max-age=86400`);
      return sendPicture(reply, png);
    },
  );

  app.get(
    '/api/rooms/:id/preview.png',
    { schema: { tags: ['rooms'], summary: 'A picture with the room’s game, host and code.', params: idParams } },
    async (request, reply) => {
      const invitation = await readInvitation(services, request.params.id);
      if (!invitation) throw noSuch('room');
      const png = await painter.paint(drawRoom(invitation));
      return sendPicture(reply.header('cache-control', 'private, max-age=3600'), png);
    },
  );
};
