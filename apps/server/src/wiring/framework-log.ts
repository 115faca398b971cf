import { LogController } from 'fastify';

/** Fastify's own lines, without those that the node says better: one for each request, and its address. */
export class FrameworkLog extends LogController {
  constructor() {
    super({ disableRequestLogging: true });
  }

  override serverListening(): void {}
}
