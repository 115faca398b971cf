import { setTimeout as sleep } from 'node:timers/promises';
import { type ConnectionOptions, connect, Events, type NatsConnection, type Subscription } from 'nats';
import type { Logger } from '../log.ts';
import { messageOf } from '../user-error.ts';
import type { Bus } from './bus.ts';

const RECONNECT_MS = 1000;

interface Wanted {
  subject: string;
  listener: (message: string) => void;
  active?: Subscription;
}

/** The client ignores credentials in a URL, so they are passed beside it. */
function optionsOf(list: string): ConnectionOptions {
  const urls = list.split(',').map((url) => new URL(url));
  const user = decodeURIComponent(urls[0]?.username ?? '');
  const pass = decodeURIComponent(urls[0]?.password ?? '');
  return {
    servers: urls.map(({ host }) => host),
    ...(pass ? { user, pass } : user && { token: user }),
    ...(urls[0]?.protocol === 'tls:' && { tls: {} }),
    noEcho: true,
    maxReconnectAttempts: -1,
    reconnectTimeWait: RECONNECT_MS,
    timeout: 5000,
    pingInterval: 5000,
  };
}

/** Connects in the background and for ever, because play goes on without NATS, only with slower news. */
export function natsBus(urls: string, log: Logger): Bus {
  const wanted = new Set<Wanted>();
  const closing = new AbortController();
  let connection: NatsConnection | undefined;
  let isUp: boolean | undefined;

  function report(up: boolean, cause?: string): void {
    if (up === isUp || closing.signal.aborted) return;
    isUp = up;
    if (up) log.info('NATS is connected');
    else log.warn({ cause }, 'NATS is unreachable: play goes on, and news between nodes takes up to a second');
  }

  function activate(subscription: Wanted): void {
    if (!connection || connection.isClosed()) return;
    subscription.active = connection.subscribe(subscription.subject, {
      callback(error, message) {
        try {
          if (error) throw error;
          subscription.listener(message.string());
        } catch (failure) {
          // A parser's message would quote the text, which may hold hidden cards.
          const cause = failure instanceof SyntaxError ? 'not JSON' : messageOf(failure);
          log.warn({ subject: subscription.subject, cause }, 'A message from NATS was dropped');
        }
      },
    });
  }

  async function use(opened: NatsConnection): Promise<void> {
    if (closing.signal.aborted) return opened.close();
    connection = opened;
    wanted.forEach(activate);
    report(true);
    void (async () => {
      for await (const { type } of opened.status()) {
        if (type === Events.Disconnect || type === Events.Reconnect) report(type === Events.Reconnect);
      }
    })();
    await opened.closed();
  }

  void (async () => {
    while (!closing.signal.aborted) {
      await connect(optionsOf(urls)).then(use, (error) => report(false, messageOf(error)));
      await sleep(RECONNECT_MS, undefined, { signal: closing.signal }).catch(() => {});
    }
  })();

  return {
    publish(subject, message) {
      // While it is down the client would buffer without bound, and the database repairs what is missed.
      if (isUp && connection && !connection.isClosed()) connection.publish(subject, Buffer.from(message));
    },
    subscribe(subject, listener) {
      const subscription: Wanted = { subject, listener };
      wanted.add(subscription);
      activate(subscription);
      return () => {
        wanted.delete(subscription);
        subscription.active?.unsubscribe();
      };
    },
    async close() {
      closing.abort();
      await connection?.close();
    },
  };
}
