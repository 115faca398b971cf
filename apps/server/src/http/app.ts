import Fastify, { type FastifyBaseLogger, type FastifyInstance } from 'fastify';
import { serializerCompiler, validatorCompiler, type ZodTypeProvider } from 'fastify-type-provider-zod';
import { communityRoutes } from '../community/routes.ts';
import { disputeRoutes } from '../disputes/routes.ts';
import { MAX_BODY_BYTES, REQUEST_TIMEOUT_MS } from '../limits/limits.ts';
import { requestLimits } from '../limits/request-limits.ts';
import { lobbyRoutes } from '../matches/lobby-routes.ts';
import { readingRoutes } from '../matches/reading-routes.ts';
import { monitoringRoutes } from '../monitoring/routes.ts';
import type { Services } from '../node/services.ts';
import { playerRoutes } from '../players/routes.ts';
import { referenceRoutes } from '../reference/routes.ts';
import { socketRoutes } from '../sockets/routes.ts';
import { draining } from './draining.ts';
import { sendError } from './errors.ts';
import { FrameworkLog } from './framework-log.ts';
import { browserHeaders } from './headers.ts';
import { serverRoutes } from './server-routes.ts';
import { webApp } from './web-app.ts';

/**
 * The reference comes first, because it describes the routes that are added after it. Sockets come before any hook
 * that can refuse a request, or a refused upgrade would be left open.
 */
const ROUTES = [
  referenceRoutes,
  socketRoutes,
  browserHeaders,
  draining,
  requestLimits,
  monitoringRoutes,
  serverRoutes,
  playerRoutes,
  lobbyRoutes,
  readingRoutes,
  communityRoutes,
  disputeRoutes,
  webApp,
];

export async function buildApp(services: Services): Promise<FastifyInstance> {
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
