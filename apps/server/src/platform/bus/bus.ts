/** Carries news between nodes. Any message may be lost, and a node does not hear its own. */
export interface Bus {
  /** Whether nothing can ever hear it, so that a message is not worth writing. */
  readonly isAlone: boolean;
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

/** For a node with no NATS. Any other nodes are out of its hearing. */
export const loneBus: Bus = {
  isAlone: true,
  publish() {},
  subscribe: () => () => {},
  hasListener: async () => null,
  close: async () => {},
};
