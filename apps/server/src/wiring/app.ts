import Fastify, { type FastifyBaseLogger, type FastifyInstance, LogController } from 'fastify';
import { serializerCompiler, validatorCompiler, type ZodTypeProvider } from 'fastify-type-provider-zod';
import { attentionRoutes } from '../attention/routes.ts';
import { communityRoutes } from '../community/routes.ts';
import { doorkeeping } from '../desk/door.ts';
import { deskRoutes } from '../desk/routes.ts';
import { requireAdmin } from '../disputes/admin.ts';
import { disputeRoutes } from '../disputes/routes.ts';
import { annotationRoutes } from '../matches/annotation-routes.ts';
import { lobbyRoutes } from '../matches/lobby-routes.ts';
import { nameRoutes } from '../matches/name-routes.ts';
import { readingRoutes } from '../matches/reading-routes.ts';
import { socketRoutes } from '../matches/sockets/routes.ts';
import { enforcement } from '../moderation/enforcement.ts';
import { moderationRoutes } from '../moderation/routes.ts';
import { noteRoutes } from '../notes/routes.ts';
import { compression } from '../platform/http/compression.ts';
import { sendError } from '../platform/http/errors.ts';
import { browserHeaders } from '../platform/http/headers.ts';
import { webApp } from '../platform/http/web-app.ts';
import { MAX_BODY_BYTES, REQUEST_TIMEOUT_MS } from '../platform/limits/limits.ts';
import { recoveryRoutes } from '../players/recovery-routes.ts';
import { playerRoutes } from '../players/routes.ts';
import { sessionRoutes } from '../players/session-routes.ts';
import { describeEmbeddedPage, describeMatchPage, describeRoomPage } from '../previews/pages.ts';
import { previewRoutes } from '../previews/routes.ts';
import { referenceRoutes } from '../reference/routes.ts';
import { retentionRoutes } from '../retention/routes.ts';
import { chatRoutes } from '../rooms/chat/routes.ts';
import { roomRoutes } from '../rooms/routes.ts';
import type { RoomServices } from '../rooms/services.ts';
import { describeTournamentPage } from '../tournaments/preview.ts';
import { tournamentRoutes } from '../tournaments/routes.ts';
import { draining } from './draining.ts';
import { housekeeping } from './housekeeping.ts';
import { monitoringRoutes } from './monitoring/routes.ts';
import { requestLimits } from './request-limits.ts';
import { serverRoutes } from './server-routes.ts';

/** Fastify's own lines, without those that the node says better: one for each request, and its address. */
class FrameworkLog extends LogController {
  constructor() {
    super({ disableRequestLogging: true });
  }

  override serverListening(): void {}
}

/**
 * Compression and the reference come first, because they act on the routes that are added after them. Sockets come
 * before any hook that can refuse a request, or a refused upgrade would be left open.
 */
const ROUTES = [
  compression,
  referenceRoutes,
  socketRoutes,
  browserHeaders,
  draining,
  requestLimits,
  doorkeeping,
  enforcement,
  monitoringRoutes,
  serverRoutes,
  playerRoutes,
  sessionRoutes,
  recoveryRoutes(requireAdmin),
  lobbyRoutes,
  readingRoutes,
  annotationRoutes,
  nameRoutes,
  roomRoutes,
  chatRoutes,
  tournamentRoutes,
  attentionRoutes,
  communityRoutes,
  disputeRoutes,
  deskRoutes,
  moderationRoutes,
  noteRoutes,
  retentionRoutes,
  previewRoutes,
  webApp<RoomServices>((services) => [
    describeMatchPage(services),
    describeRoomPage(services),
    describeTournamentPage(services),
    describeEmbeddedPage,
  ]),
  housekeeping,
];

export async function buildApp(services: RoomServices): Promise<FastifyInstance> {
  const { trustedProxies } = services.settings;
  const app = Fastify({
    loggerInstance: services.log as FastifyBaseLogger,
    logController: new FrameworkLog(),
    bodyLimit: MAX_BODY_BYTES,
    requestTimeout: REQUEST_TIMEOUT_MS,
    http: { headersTimeout: REQUEST_TIMEOUT_MS, connectionsCheckingInterval: 1000 },
    trustProxy: trustedProxies.length > 0 && trustedProxies,
    // `draining` does the turning away and the waiting, and whatever is left after that is cut.
    return503OnClosing: false,
    forceCloseConnections: true,
    frameworkErrors: sendError,
  }).withTypeProvider<ZodTypeProvider>();
  app.setValidatorCompiler(validatorCompiler);
  app.setSerializerCompiler(serializerCompiler);
  app.setErrorHandler(sendError);

  // Many clients send the JSON header on every request, also on those that need no body.
  const parseJson = app.getDefaultJsonParser('error', 'error');
  app.removeAllContentTypeParsers();
  app.addContentTypeParser('application/json', { parseAs: 'string' }, (request, body, done) =>
    body === '' ? done(null, undefined) : parseJson(request, String(body), done),
  );

  for (const addRoutes of ROUTES) await addRoutes(app, services);
  return app;
}
