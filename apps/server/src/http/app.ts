import Fastify, { type FastifyBaseLogger, type FastifyInstance, LogController } from 'fastify';
import { serializerCompiler, validatorCompiler, type ZodTypeProvider } from 'fastify-type-provider-zod';
import { communityRoutes } from '../community/routes.ts';
import { disputeRoutes } from '../disputes/routes.ts';
import { lobbyRoutes } from '../matches/lobby-routes.ts';
import { readingRoutes } from '../matches/reading-routes.ts';
import type { Services } from '../node/services.ts';
import { playerRoutes } from '../players/routes.ts';
import { referenceRoutes } from '../reference/routes.ts';
import { socketRoutes } from '../sockets/routes.ts';
import { sendError } from './errors.ts';
import { serverRoutes } from './server-routes.ts';
import { webApp } from './web-app.ts';

const MAX_BODY_BYTES = 16 * 1024;

/** The reference comes first, because it describes the routes that are added after it. */
const ROUTES = [
  referenceRoutes,
  socketRoutes,
  serverRoutes,
  playerRoutes,
  lobbyRoutes,
  readingRoutes,
  communityRoutes,
  disputeRoutes,
  webApp,
];

export async function buildApp(services: Services): Promise<FastifyInstance> {
  const app = Fastify({
    loggerInstance: services.log as FastifyBaseLogger,
    logController: new LogController({ disableRequestLogging: true }),
    bodyLimit: MAX_BODY_BYTES,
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
