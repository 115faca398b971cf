import fastifyCompress from '@fastify/compress';
import type { Routes } from './routes.ts';

/** For logs, lists and the like. The web app's files are packed when it is built. */
export const compression: Routes = async (app) => {
  await app.register(fastifyCompress, {
    encodings: ['gzip'],
    threshold: 2048,
    // The plugin's own list lacks the type of a log.
    customTypes: /^text\/|json(;|$)/,
    // A request's limit is on the bytes that arrive, so packed ones are not taken.
    globalDecompression: false,
  });
};
