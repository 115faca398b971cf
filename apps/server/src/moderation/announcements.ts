import { nodeSubject } from '../platform/bus/bus.ts';
import type { Platform } from '../platform/platform.ts';

declare module '../platform/signals.ts' {
  interface SignalArguments {
    /** A moderator has acted, on this node or on another. */
    moderated: [];
  }
}

/** Only a nudge to look at the database, which nodes also do without it. */
const MODERATED = nodeSubject('moderated');

type Node = Pick<Platform, 'bus' | 'signals'>;

export function announceAct({ bus, signals }: Node): void {
  bus.publish(MODERATED, '');
  signals.emit('moderated');
}

/** Returns the function that stops it. */
export const hearOfActs = ({ bus, signals }: Node): (() => void) =>
  bus.subscribe(MODERATED, () => void signals.emit('moderated'));
