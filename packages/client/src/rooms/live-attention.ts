import type { Attention, AttentionFrame } from '@ninelives/events';
import { type ConnectionState, Followed } from '../live/followed.ts';
import type { ClientParts } from '../parts.ts';

interface Known {
  /** Null until it first arrives. */
  readonly attention: Attention | null;
}

export type AttentionState = Known & ConnectionState;

/** What needs the player, as it changes. While it is open, they count as here. Get one from `client.attention`. */
export class LiveAttention extends Followed<AttentionFrame, Known> {
  constructor(parts: Pick<ClientParts, 'nodes' | 'credentials'>) {
    super('/api/me/ws', parts, { attention: null });
  }

  protected receive(frame: AttentionFrame): void {
    if (frame.type === 'attention') this.publish({ attention: frame.attention });
  }
}
