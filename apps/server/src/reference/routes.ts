import fastifySwagger from '@fastify/swagger';
import fastifySwaggerUi from '@fastify/swagger-ui';
import * as z from 'zod';
import type { Routes } from '../platform/http/routes.ts';
import { JSON_SCHEMAS } from './json-schemas.ts';
import { nameSchemas } from './names.ts';
import { OPENAPI_OPTIONS } from './openapi.ts';

/** The page has no viewport of its own, and would be tiny on a phone. */
const FIT_TO_SCREEN = `document.head.append(
  Object.assign(document.createElement('meta'), { name: 'viewport', content: 'width=device-width' }),
);`;

const documentCalled = (summary: string) => ({
  schema: { tags: ['reference'], summary, response: { 200: z.looseObject({}) } },
});

export const referenceRoutes: Routes = async (app) => {
  nameSchemas();
  await app.register(fastifySwagger, OPENAPI_OPTIONS);
  await app.register(fastifySwaggerUi, {
    routePrefix: '/api/docs',
    uiConfig: { layout: 'BaseLayout' },
    theme: { title: 'Nine Lives API', js: [{ filename: 'viewport.js', content: FIT_TO_SCREEN }] },
  });

  app.get('/api/openapi.json', documentCalled('This reference, as OpenAPI 3.1.'), async () => ({ ...app.swagger() }));

  for (const [file, make] of Object.entries(JSON_SCHEMAS)) {
    let schema: Record<string, unknown> | undefined;
    const summary = `The JSON Schema of each ${file.replace('.json', '').replace('-', ' ')}.`;
    app.get(`/api/schemas/${file}`, documentCalled(summary), async () => (schema ??= make()));
  }
};
