import type { Socket } from 'node:net';
import { CLOSES, type CloseReason, type ServerFrame } from '@ninelives/events';
import type { WebSocket } from 'ws';

const MAX_BACKLOG_BYTES = 1024 * 1024;

/** The sending side of one socket. */
export class Connection {
  readonly #socket: WebSocket;
  readonly #stream: Socket;

  constructor(socket: WebSocket, stream: Socket) {
    this.#socket = socket;
    this.#stream = stream;
  }

  get isOpen(): boolean {
    return this.#socket.readyState === this.#socket.OPEN;
  }

  send(frame: ServerFrame): void {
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

  close(reason: CloseReason): void {
    this.#socket.close(CLOSES[reason].code, reason);
  }

  readonly #uncork = () => this.#stream.uncork();
}
