import type { Socket } from 'node:net';
import { type AttentionFrame, CLOSES, type CloseReason, type RoomFrame, type ServerFrame } from '@ninelives/events';
import type { WebSocket } from 'ws';
import { MAX_BACKLOG_BYTES } from '../limits/limits.ts';
import type { Signals } from '../signals.ts';

/** The sending side of one socket. */
export class Connection {
  readonly #socket: WebSocket;
  readonly #stream: Socket;
  readonly #signals: Signals;
  #bytesAtProbe = -1;

  constructor(socket: WebSocket, stream: Socket, signals: Signals) {
    this.#signals = signals;
    this.#socket = socket;
    this.#stream = stream;
  }

  get isOpen(): boolean {
    return this.#socket.readyState === this.#socket.OPEN;
  }

  send(frame: ServerFrame | RoomFrame | AttentionFrame): void {
    if (frame.type === 'refused') this.#signals.emit('refusal', frame.code);
    this.sendText(JSON.stringify(frame));
  }

  sendText(text: string): void {
    const isFirstInWrite = !this.#stream.writableCorked;
    if (isFirstInWrite && this.#socket.bufferedAmount > MAX_BACKLOG_BYTES) this.close('too-slow');
    if (!this.isOpen) return;
    if (isFirstInWrite) {
      // A move's events and its acknowledgement leave in one write.
      this.#stream.cork();
      process.nextTick(this.#uncork);
    }
    this.#socket.send(text);
  }

  /** Pings, or drops a peer that has sent nothing since the last ping: a locked phone goes without a word. */
  probe(): void {
    if (!this.isOpen) return;
    if (this.#stream.bytesRead === this.#bytesAtProbe) {
      this.#signals.emit('closed', 'silent');
      this.#socket.terminate();
    } else {
      this.#bytesAtProbe = this.#stream.bytesRead;
      this.#socket.ping();
    }
  }

  close(reason: CloseReason): void {
    if (!this.isOpen) return;
    this.#signals.emit('closed', reason);
    this.#socket.close(CLOSES[reason].code, reason);
  }

  readonly #uncork = () => this.#stream.uncork();
}
