import { TOKEN_HEADER } from '@ninelives/events';

const basic = ({ username, password }: URL) => {
  const bytes = new TextEncoder().encode(decodeURIComponent(`${username}:${password}`));
  return `Basic ${btoa(String.fromCharCode(...bytes))}`;
};

/**
 * Where to send a request, and the headers that say who asks. A proxy's password travels in `Authorization`, put
 * there from the address or by the browser, so where there may be one the token takes a header of its own.
 */
export function authorize(address: string, token: string | null): { url: string; headers: Record<string, string> } {
  const url = new URL(address);
  const headers: Record<string, string> = url.username ? { authorization: basic(url) } : {};
  const isOwnPage = url.origin === globalThis.location?.origin;
  if (token && (url.username || isOwnPage)) headers[TOKEN_HEADER] = token;
  else if (token) headers.authorization = `Bearer ${token}`;
  return { url: url.origin + url.pathname + url.search, headers };
}
