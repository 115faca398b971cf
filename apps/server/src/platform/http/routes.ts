import { idSchema } from '@ninelives/events';
import type { FastifyRequest } from 'fastify';
import type { FastifyPluginAsyncZod } from 'fastify-type-provider-zod';
import * as z from 'zod';
import type { Platform } from '../platform.ts';

/** A group of routes. Its zod schemas both validate requests and make the OpenAPI document. */
export type Routes<Needs = Platform> = (app: Parameters<FastifyPluginAsyncZod>[0], needs: Needs) => Promise<void>;

export const idParams = z.object({ id: idSchema });
export const noContent = { 204: z.undefined().describe('Done.') };
export const signedIn = { security: [{ token: [] }] };
export const maybeSignedIn = { security: [{}, ...signedIn.security] as Record<string, string[]>[] };

/** Such as `POST /api/matches/:id/join`. */
export const routeOf = ({ method, routeOptions }: FastifyRequest): string => `${method} ${routeOptions.url}`;
