import fastifyCors from '@fastify/cors';
import fastifyHelmet from '@fastify/helmet';
import { TOKEN_HEADER } from '@ninelives/events';
import type { FastifyReply } from 'fastify';
import type { Routes } from './routes.ts';

const SELF = ["'self'"];
const NONE = ["'none'"];

// There is no upgrade-insecure-requests, which would break plain http on a LAN.
const CONTENT_POLICY = {
  defaultSrc: NONE,
  scriptSrc: SELF,
  styleSrc: SELF,
  // The API reference draws its icons with data: URLs.
  imgSrc: [...SELF, 'data:'],
  fontSrc: SELF,
  connectSrc: SELF,
  workerSrc: SELF,
  manifestSrc: SELF,
  formAction: SELF,
  baseUri: NONE,
  frameAncestors: NONE,
};

/** Lets any site put this one answer in a frame. */
export function allowFraming(reply: FastifyReply): void {
  const policy = `${reply.raw.getHeader('content-security-policy')}`;
  reply.raw.setHeader('content-security-policy', policy.replace(/;?frame-ancestors [^;]*/, ''));
  reply.raw.removeHeader('x-frame-options');
}

const PREFLIGHT_SECONDS = 7200;

/** What browsers are told that they may do with this server's answers. */
export const browserHeaders: Routes = async (app, { settings: { publicUrl, corsOrigins } }) => {
  // Over plain http a browser ignores these three, and complains of two of them.
  const isSecure = publicUrl?.startsWith('https:') ?? false;
  await app.register(fastifyHelmet, {
    contentSecurityPolicy: { useDefaults: false, directives: CONTENT_POLICY },
    xFrameOptions: { action: 'deny' },
    strictTransportSecurity: isSecure && { includeSubDomains: false },
    crossOriginOpenerPolicy: isSecure,
    originAgentCluster: isSecure,
  });

  // A view depends on who asks, so no cache may keep an answer unless its route says so.
  app.addHook('onRequest', (_request, reply, done) => {
    reply.header('cache-control', 'no-store');
    done();
  });

  if (corsOrigins.length === 0) return;
  await app.register(fastifyCors, {
    origin: corsOrigins.includes('*') ? '*' : corsOrigins,
    methods: ['GET', 'POST', 'PUT', 'PATCH', 'DELETE'],
    allowedHeaders: ['authorization', 'content-type', TOKEN_HEADER],
    exposedHeaders: ['retry-after'],
    maxAge: PREFLIGHT_SECONDS,
    strictPreflight: false,
  });
};
