const LOOPBACK = /^(localhost|.*\.localhost|127(\.\d+){3}|\[::1\])$/;

/** The address of `path` for another device: on the server's own public address, or else on the one in use here. */
export function addressFor(path: string, site: string | null, origin: string): { url: string; isLocal: boolean } {
  const url = new URL(path, site ?? origin);
  return { url: url.href, isLocal: LOOPBACK.test(url.hostname) };
}
