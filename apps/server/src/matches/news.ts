// What nodes tell each other, and integrations, about a match.
import { type Link, type MatchEvent, type Notice, noticeSchema } from '@ninelives/events';
import { type Bus, nodeSubject, publicSubject } from '../platform/bus/bus.ts';
import type { Append } from './storage/append-statement.ts';
import type { Update } from './update.ts';

const subjectOf = (match: string) => nodeSubject(`match.${match}`);

/** Annotations are in no hash chain, so a node is only told to read them from the database. */
const ANNOTATED = '"annotated"';

export function publishAppend(bus: Bus, update: Update, { game: { id }, events, lines, annotations }: Append): void {
  if (bus.isAlone) return;
  // The first append holds the seed, and no other node can be waiting for it.
  if (events[0]?.type !== 'created')
    bus.publish(subjectOf(id), annotations.length > 0 ? ANNOTATED : `[${lines.join(',')}]`);
  if (events.length > 0)
    bus.publish(publicSubject(id), `{"match":${JSON.stringify(id)},"events":${update.eventsFor(null)}}`);
}

export function publishNotice(bus: Bus, match: string, notice: Notice): void {
  bus.publish(subjectOf(match), JSON.stringify(notice));
}

export function subscribeToNews(
  bus: Bus,
  match: string,
  listener: { onEvents(events: MatchEvent[]): void; onAnnotated(): void; onNotice(notice: Notice): void },
): () => void {
  return bus.subscribe(subjectOf(match), (message) => {
    if (message === ANNOTATED) return listener.onAnnotated();
    const news: unknown = JSON.parse(message);
    if (Array.isArray(news)) listener.onEvents(news);
    else listener.onNotice(noticeSchema.parse(news));
  });
}

/** Only a holder of the seed can continue the chain, so this rules out both a gap and a stranger on the bus. */
export function continuesChain(link: Link, head: string, events: readonly MatchEvent[]): boolean {
  return events.every(({ hash, ...event }, index) => link(events[index - 1]?.hash ?? head, event).hash === hash);
}
