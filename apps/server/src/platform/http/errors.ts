import type { ApiErrorCode } from '@ninelives/events';
import type { FastifyError, FastifyReply, FastifyRequest } from 'fastify';
import { ApiError } from '../api-error.ts';
import { DISK_FULL, isOutage } from '../storage/errors.ts';

/** The SQLSTATE of a database whose encoding is not UTF-8. */
const UNSTORABLE_CHARACTER = '22P05';

const BY_STATUS: Readonly<Record<number, ApiErrorCode>> = {
  404: 'not-found',
  413: 'body-too-large',
  415: 'unsupported-media-type',
  429: 'rate-limited',
};

function explain(error: FastifyError): ApiError {
  if (error instanceof ApiError) return error;
  const [problem] = error.validation ?? [];
  if (problem) {
    const field = problem.instancePath.slice(1).replaceAll('/', '.') || error.validationContext;
    // What cannot be an id names nothing.
    if (error.validationContext === 'params' && field === 'id') return new ApiError('not-found');
    return new ApiError('bad-request', `${field}: ${problem.message}`);
  }
  if (error.code === UNSTORABLE_CHARACTER) {
    return new ApiError('bad-request', "This server's database cannot store some of those characters.");
  }
  const { statusCode = 500 } = error;
  const code = BY_STATUS[statusCode];
  if (code) return new ApiError(code);
  if (statusCode < 500) return new ApiError('bad-request', error.message);
  if (error.code === DISK_FULL) return new ApiError('disk-full');
  return new ApiError(isOutage(error) ? 'unavailable' : 'internal');
}

/** Every error leaves as `{code, message}`, and an unexpected one says nothing of its cause. */
export function sendError(error: FastifyError, request: FastifyRequest, reply: FastifyReply): void {
  const { status, code, message } = explain(error);
  if (code === 'internal') request.log.error({ err: error, route: request.routeOptions.url }, 'A request failed');
  void reply.code(status).send({ code, message });
}
