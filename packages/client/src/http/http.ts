import { parseJson, TOKEN_HEADER } from '@ninelives/events';
import { clientError, NineLivesError } from '../errors.ts';
import type { Credentials } from './credentials.ts';
import type { Nodes } from './nodes.ts';

const basic = ({ username, password }: URL) => {
  const bytes = new TextEncoder().encode(decodeURIComponent(`${username}:${password}`));
  return `Basic ${btoa(String.fromCharCode(...bytes))}`;
};

/**
 * Where to send a request, and the headers that say who asks. A proxy's password travels in `Authorization`, put
 * there from the address or by the browser, so where there may be one the token takes a header of its own.
 */
function authorize(address: string, token: string | null): { url: string; headers: Record<string, string> } {
  const url = new URL(address);
  const headers: Record<string, string> = url.username ? { authorization: basic(url) } : {};
  const isOwnPage = url.origin === globalThis.location?.origin;
  if (token && (url.username || isOwnPage)) headers[TOKEN_HEADER] = token;
  else if (token) headers.authorization = `Bearer ${token}`;
  return { url: url.origin + url.pathname + url.search, headers };
}

type Method = 'GET' | 'POST' | 'PUT' | 'PATCH' | 'DELETE';

interface Call {
  body?: object;
  query?: Record<string, string | number | null | undefined>;
  headers?: Record<string, string>;
  /** Instead of the player's own; null sends none. */
  token?: string | null;
  /** Whether doing it twice is the same as doing it once. A GET always is. */
  repeatable?: boolean;
}

const TIMEOUT_MS = 15_000;
const ROUNDS = 3;
const GATEWAY_STATUSES = [502, 503, 504];
const NEVER_CONNECTED = ['ECONNREFUSED', 'ENOTFOUND', 'EAI_AGAIN', 'UND_ERR_CONNECT_TIMEOUT'];

/** A path whose variable parts are escaped. */
export const route = (parts: TemplateStringsArray, ...values: (string | number)[]): string =>
  String.raw(parts, ...values.map(encodeURIComponent));

function queryString(query: Call['query'] = {}): string {
  const given = Object.entries(query).flatMap(([name, value]) => (value == null ? [] : [[name, String(value)]]));
  return given.length > 0 ? `?${new URLSearchParams(given)}` : '';
}

function errorFrom(status: number, text: string): NineLivesError {
  const { code, message } = Object(parseJson(text));
  if (typeof code === 'string' && typeof message === 'string') return new NineLivesError(code, message, { status });
  return clientError(GATEWAY_STATUSES.includes(status) ? 'network' : 'bad-response', { status });
}

const isNodeFailure = ({ code, status }: NineLivesError) =>
  code === 'network' || GATEWAY_STATUSES.includes(status ?? 0);

/** Only Node says why a fetch failed. In a browser any request may have arrived. */
const neverArrived = ({ cause }: NineLivesError) => NEVER_CONNECTED.includes(Object(Object(cause).cause).code);

/** Calls the API, and tries the next node whenever that cannot make something happen twice. */
export class Http {
  readonly #nodes: Nodes;
  readonly #credentials: Credentials;

  constructor(nodes: Nodes, credentials: Credentials) {
    this.#nodes = nodes;
    this.#credentials = credentials;
  }

  async json<Answer>(method: Method, path: string, call?: Call): Promise<Answer> {
    const answer = parseJson(await this.text(method, path, call));
    if (answer === undefined) throw clientError('bad-response');
    return answer as Answer;
  }

  async text(method: Method, path: string, call: Call = {}): Promise<string> {
    const repeatable = call.repeatable ?? method === 'GET';
    for (let attempt = 1; ; attempt++) {
      const node = this.#nodes.current;
      try {
        return await this.#send(method, node + path, call);
      } catch (error) {
        if (!(error instanceof NineLivesError && isNodeFailure(error))) throw error;
        this.#nodes.failed(node);
        if (attempt >= ROUNDS * this.#nodes.count || !(repeatable || neverArrived(error))) throw error;
        await new Promise((resolve) => setTimeout(resolve, this.#nodes.pauseAfter(attempt)));
      }
    }
  }

  async #send(
    method: Method,
    address: string,
    { body, query, headers: ownHeaders, token = this.#credentials.token }: Call,
  ): Promise<string> {
    // Such a token cannot go in a header, and fetch would report that as a failure of the network.
    if (token && /[^ -~]/.test(token)) throw new NineLivesError('bad-token', 'That is not a token.');
    const { url, headers } = authorize(address + queryString(query), token);
    const request = {
      method,
      headers: {
        ...headers,
        ...ownHeaders,
        ...(body && { 'content-type': 'application/json' }),
      },
      body: body && JSON.stringify(body),
      signal: AbortSignal.timeout(TIMEOUT_MS),
    };
    const { ok, status, text } = await fetch(url, request)
      .then(async (response) => ({ ok: response.ok, status: response.status, text: await response.text() }))
      .catch((cause: unknown) => Promise.reject(clientError('network', { cause })));
    if (!ok) throw errorFrom(status, text);
    return text;
  }
}
