import { greetingSchema, type Player, parseJson, refusal } from '@ninelives/events';
import { WAITING_PING_INTERVAL_MS } from '../platform/limits/limits.ts';
import { Conversation } from './conversation.ts';

/** A socket whose client says hello, and then only listens. */
export abstract class Listener extends Conversation {
  protected hasSaidHello = false;
  protected readonly pingIntervalMs = WAITING_PING_INTERVAL_MS;
  #isWelcomed = false;

  protected abstract welcome(player: Player | null): Promise<void>;

  protected async read(text: string): Promise<void> {
    const greeting = this.hasSaidHello ? null : greetingSchema.safeParse(parseJson(text)).data;
    if (!greeting)
      return this.refuse(null, refusal('malformed-frame', 'This socket takes one hello, and nothing else.'));
    this.hasSaidHello = true;
    const player = await this.identify(greeting);
    if (!this.connection.isOpen) return;
    await this.welcome(player);
    this.#isWelcomed = true;
    this.heartbeat();
  }

  protected heartbeat(): void {
    if (this.#isWelcomed) this.connection.send({ type: 'heartbeat', now: this.now() });
  }
}
