import { type ClientFrame, parseJson } from '@ninelives/events';

interface SocketHandlers<Frame> {
  opened(): void;
  received(frame: Frame): void;
  closed(code: number): void;
}

export interface Socket {
  send(frame: ClientFrame): void;
  /** No handler is called afterwards. */
  abandon(): void;
}

const ABNORMAL_CLOSURE = 1006;
const CLOSE_GRACE_MS = 1000;

/** Node 20 has no WebSocket of its own. In a browser bundle `ws` is an empty stub, which is never loaded. */
const webSocketClass = async () =>
  globalThis.WebSocket ?? ((await import('ws')).default as unknown as typeof globalThis.WebSocket);

/** One WebSocket that carries frames. */
export function openSocket<Frame>(url: string, handlers: SocketHandlers<Frame>): Socket {
  let socket: (WebSocket & { terminate?(): void }) | undefined;
  let wanted: SocketHandlers<Frame> | null = handlers;

  webSocketClass()
    .then((WebSocketClass) => {
      if (!wanted) return;
      socket = new WebSocketClass(url);
      socket.onopen = () => wanted?.opened();
      socket.onclose = ({ code }) => wanted?.closed(code);
      socket.onerror = () => wanted?.closed(ABNORMAL_CLOSURE);
      socket.onmessage = ({ data }) => {
        const frame = parseJson(String(data)) as Frame | undefined;
        if (frame) wanted?.received(frame);
        else wanted?.closed(ABNORMAL_CLOSURE);
      };
    })
    .catch(() => wanted?.closed(ABNORMAL_CLOSURE));

  return {
    send(frame) {
      if (socket && socket.readyState === socket.OPEN) socket.send(JSON.stringify(frame));
    },
    abandon() {
      wanted = null;
      socket?.close();
      // A dead peer never answers the close, and `ws` would keep the process waiting for half a minute.
      if (socket?.terminate) setTimeout(() => socket?.terminate?.(), CLOSE_GRACE_MS).unref();
    },
  };
}
