import { checkServerIdentity, type PeerCertificate } from 'node:tls';
import type { ConnectionOptions } from 'nats';

/** The client checks a certificate against "localhost" when it is given an IP address, so the hosts are checked here. */
function tlsFor(urls: readonly URL[]) {
  const hosts = urls.map(({ hostname }) => hostname.replace(/^\[|\]$/g, ''));
  return {
    checkServerIdentity(_name: string, certificate: PeerCertificate): Error | undefined {
      const faults = hosts.map((host) => checkServerIdentity(host, certificate));
      return faults.includes(undefined) ? undefined : faults[0];
    },
  };
}

/** The client ignores credentials in a URL, so they are passed beside it. */
export function optionsOf(list: string): ConnectionOptions {
  const urls = list.split(',').map((url) => new URL(url));
  const user = decodeURIComponent(urls[0]?.username ?? '');
  const pass = decodeURIComponent(urls[0]?.password ?? '');
  return {
    servers: urls.map(({ host }) => host),
    ...(pass ? { user, pass } : user && { token: user }),
    // The client hands these on to Node, though its types do not list them.
    ...(urls[0]?.protocol === 'tls:' && { tls: tlsFor(urls) as ConnectionOptions['tls'] }),
    noEcho: true,
    // The client times its own retries by the date, so it makes none for as long as the date has been set back.
    reconnect: false,
    timeout: 5000,
    pingInterval: 5000,
  };
}
