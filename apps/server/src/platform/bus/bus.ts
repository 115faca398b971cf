/** Carries news between nodes. Any message may be lost, and a node does not hear its own. */
export interface Bus {
  publish(subject: string, message: string): void;
  /** Returns the function that ends the subscription. */
  subscribe(subject: string, listener: (message: string) => void): () => void;
  /** Whether another node is subscribed to the subject, even a frozen one. Null if the bus cannot say. */
  hasListener(subject: string): Promise<boolean | null>;
  close(): Promise<void>;
}

/** For nodes alone: its events hold hidden cards. */
export const nodeSubject = (topic: string): string => `nodes.${topic}`;

/** For integrations: `{match, events}`, as a spectator sees them. */
export const publicSubject = (match: string): string => `public.${match}`;

export interface Subscription {
  bus: Bus;
  listener: (message: string) => void;
}

/** Buses that are given the same `subscriptions` hear each other. */
export function inProcessBus(subscriptions = new Map<string, Set<Subscription>>()): Bus {
  const bus: Bus = {
    publish(subject, message) {
      for (const other of subscriptions.get(subject) ?? []) if (other.bus !== bus) other.listener(message);
    },
    subscribe(subject, listener) {
      const subscription = { bus, listener };
      const listening = subscriptions.get(subject) ?? new Set();
      subscriptions.set(subject, listening.add(subscription));
      return () => {
        if (listening.delete(subscription) && listening.size === 0) subscriptions.delete(subject);
      };
    },
    // Nodes in other processes are out of its hearing.
    hasListener: async () => null,
    close: async () => {},
  };
  return bus;
}
