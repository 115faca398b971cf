import { setTimeout as sleep } from 'node:timers/promises';
import { connect, ErrorCode, Events, type NatsConnection, type Status, type Subscription } from 'nats';
import { codeOf, messageOf } from '../errors.ts';
import type { Platform } from '../platform.ts';
import { type Bus, nodeSubject } from './bus.ts';
import { optionsOf } from './nats-options.ts';

const RECONNECT_MS = 1000;
/** NATS says at once that nobody listens, so no word for this long means that somebody does. */
const NO_LISTENER_WITHIN_MS = 300;
/** A node that was frozen while NATS restarted has no subscriptions, though it is alive. */
const UNSURE_AFTER_LOSS_MS = 20_000;
/** NATS does not say when a refusal has been mended, so one that has not come again for this long is over. */
const REFUSAL_STANDS_MS = 60_000;

export interface NatsPlace {
  urls: string;
  /** The first part of every subject. */
  prefix: string;
  /** The database's own name for itself, or '' if it has none. Nodes hear only those with the same. */
  deployment: string;
}

interface Wanted {
  subject: string;
  listener: (message: string) => void;
  active?: Subscription;
}

/** Connects in the background and for ever, because play goes on without NATS, only with slower news. */
export function natsBus(place: NatsPlace, { log, troubles }: Pick<Platform, 'log' | 'troubles'>): Bus {
  const wanted = new Set<Wanted>();
  const closing = new AbortController();
  let connection: NatsConnection | undefined;
  let isUp = false;
  let regainedAt = Number.NEGATIVE_INFINITY;
  let refusalTimer: NodeJS.Timeout | undefined;

  const fullName = (subject: string) =>
    `${place.prefix}.${place.deployment ? subject.replace(nodeSubject(''), nodeSubject(`${place.deployment}.`)) : subject}`;

  function report(up: boolean, cause?: unknown): void {
    if (closing.signal.aborted) return;
    isUp = up;
    const message = 'NATS is unreachable: play goes on, and news between nodes takes up to a second.';
    if (!up) troubles.raise('nats', { message, stopsPlay: false }, cause);
    else if (!troubles.current.has('nats')) log.info('NATS is connected');
    else {
      regainedAt = performance.now();
      troubles.clear('nats', 'NATS is connected');
    }
  }

  function reportRefusal(cause: unknown): void {
    const message =
      'NATS refuses messages, so news between nodes takes up to a second. ' +
      `Its user must be allowed to publish on ${place.prefix}.> and subscribe to ${place.prefix}.nodes.>.`;
    troubles.raise('nats-refusals', { message, stopsPlay: false }, cause);
    clearTimeout(refusalTimer);
    refusalTimer = setTimeout(() => troubles.clear('nats-refusals', 'NATS has stopped refusing'), REFUSAL_STANDS_MS);
    refusalTimer.unref();
  }

  /** The client throws if a message is too large or the connection has just closed. Whoever called has committed. */
  function attempt(action: (open: NatsConnection) => void): void {
    try {
      if (connection && !connection.isClosed()) action(connection);
    } catch (error) {
      reportRefusal(error);
    }
  }

  function activate(subscription: Wanted): void {
    attempt((open) => {
      subscription.active = open.subscribe(fullName(subscription.subject), {
        callback(error, message) {
          if (error) return reportRefusal(error);
          try {
            subscription.listener(message.string());
          } catch (failure) {
            // A parser's message would quote the text, which may hold hidden cards.
            const cause = failure instanceof SyntaxError ? 'not JSON' : messageOf(failure);
            log.warn({ subject: subscription.subject, cause }, 'A message from NATS was dropped');
          }
        },
      });
    });
  }

  function noteStatus({ type, data, permissionContext }: Status): void {
    // The subject is left out, since it may hold the id of an unlisted match.
    if (type === Events.Error) reportRefusal(new Error(`${data} ${permissionContext?.operation ?? ''}`.trim()));
  }

  async function use(opened: NatsConnection): Promise<void> {
    if (closing.signal.aborted) return opened.close();
    connection = opened;
    wanted.forEach(activate);
    report(true);
    void (async () => {
      for await (const status of opened.status()) noteStatus(status);
    })();
    report(false, await opened.closed());
  }

  void (async () => {
    const options = { ...optionsOf(place.urls), inboxPrefix: fullName(nodeSubject('inbox')) };
    while (!closing.signal.aborted) {
      await connect(options).then(use, (error) => report(false, error));
      await sleep(RECONNECT_MS, undefined, { signal: closing.signal }).catch(() => {});
    }
  })();

  return {
    isAlone: false,
    publish(subject, message) {
      // The database repairs what is missed while it is down.
      if (isUp) attempt((open) => open.publish(fullName(subject), Buffer.from(message)));
    },
    subscribe(subject, listener) {
      const subscription: Wanted = { subject, listener };
      wanted.add(subscription);
      activate(subscription);
      return () => {
        wanted.delete(subscription);
        attempt(() => subscription.active?.unsubscribe());
      };
    },
    async hasListener(subject) {
      if (!isUp || !connection || performance.now() - regainedAt < UNSURE_AFTER_LOSS_MS) return null;
      return connection.request(fullName(subject), undefined, { timeout: NO_LISTENER_WITHIN_MS }).then(
        () => true,
        (error) =>
          codeOf(error) === ErrorCode.Timeout ? true : codeOf(error) === ErrorCode.NoResponders ? false : null,
      );
    },
    async close() {
      closing.abort();
      clearTimeout(refusalTimer);
      await connection?.close();
    },
  };
}
