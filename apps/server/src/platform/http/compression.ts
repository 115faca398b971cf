import fastifyCompress from '@fastify/compress';
import type { Routes } from './routes.ts';

/** For logs, lists and the like. The web app's files are packed when it is built. */
export const compression: Routes = async (app) => {
  // A request's limit is on the bytes that arrive, so packed ones are not taken.
  await app.register(fastifyCompress, { encodings: ['gzip'], threshold: 2048, globalDecompression: false });
};
