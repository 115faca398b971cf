import { setTimeout as sleep } from 'node:timers/promises';
import { withinMs } from '../../platform/deadline.ts';
import { Allowance, Quota } from '../../platform/limits/counters.ts';
import {
  LEAVES_PER_PLAYER,
  SOCKETS_PER_ADDRESS,
  SOCKETS_PER_PLAYER,
  SPECTATORS_PER_MATCH,
} from '../../platform/limits/limits.ts';
import type { Conversation, SocketQuotas } from '../../players/conversation.ts';

const LONGEST_DISMISSAL_MS = 1000;

/** The open sockets of this node. */
export class Sessions extends Set<Conversation> {
  readonly quotas: SocketQuotas = {
    'address-sockets': new Quota(SOCKETS_PER_ADDRESS),
    'player-sockets': new Quota(SOCKETS_PER_PLAYER),
    spectators: new Quota(SPECTATORS_PER_MATCH),
  };
  readonly leaves = new Allowance(LEAVES_PER_PLAYER);

  /** Sends every client elsewhere once its frames are answered, at random moments so that they do not arrive at once. */
  async dismiss(patienceMs: number): Promise<void> {
    const spreadMs = Math.min(this.size, LONGEST_DISMISSAL_MS);
    await Promise.all(
      [...this].map(async (session) => {
        await sleep(Math.random() * spreadMs);
        await withinMs(patienceMs - spreadMs, session.finish());
        session.connection.close('restarting');
      }),
    );
    // Any that were in mid-handshake.
    for (const { connection } of this) connection.close('restarting');
  }
}
