// HTTP and sockets with nothing of our client in between, so that tests see exactly what the server sends.
import { once } from 'node:events';
import { WebSocket } from 'ws';

export const PATIENT_CLOCK = { turnMs: 600_000, nopeMs: 600_000, botMs: 0 };

export async function call(url, method, path, { token, body, headers } = {}) {
  const response = await fetch(url + path, {
    method,
    headers: { 'content-type': 'application/json', ...(token && { authorization: `Bearer ${token}` }), ...headers },
    body: body === undefined || typeof body === 'string' ? body : JSON.stringify(body),
  });
  const text = await response.text();
  const isJson = response.headers.get('content-type')?.startsWith('application/json');
  return { status: response.status, headers: response.headers, body: isJson ? JSON.parse(text) : text };
}

export const signUp = async (url, name) => (await call(url, 'POST', '/api/players', { body: { name } })).body;

export async function readLog(url, id) {
  const { body } = await call(url, 'GET', `/api/matches/${id}/log`);
  return body
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line));
}

/** Opens a match's socket and, unless `hello` is null, says hello and waits for the catch-up or the close. */
export const openSocket = (url, id, hello = {}, options = {}) =>
  openAnySocket(url, `/api/matches/${id}/ws`, hello && { views: true, ...hello }, options, 'events');

/** The same for any socket. `greeted` is the frame to wait for, and every socket sends a heartbeat once it is open. */
export async function openAnySocket(url, path, hello = {}, options = {}, greeted = 'heartbeat') {
  const ws = new WebSocket(url.replace('http', 'ws') + path, options);
  const waiting = new Set();
  let movesSent = 0;
  const socket = {
    ws,
    frames: [],
    events: [],
    view: null,
    seat: null,
    /** `{code, reason}` once it has closed. */
    closed: null,
    send: (frame) => ws.send(typeof frame === 'string' ? frame : JSON.stringify(frame)),
    close: () => ws.close(),
    /** Resolves with the first truthy result of `test`, which is tried after each frame. */
    until: (test) =>
      new Promise((resolve, reject) => {
        const check = () => {
          const result = test(socket);
          if (result) resolve(result);
          else if (socket.closed) reject(new Error(`The socket closed: ${JSON.stringify(socket.closed)}`));
          else waiting.add(check);
        };
        check();
      }),
    /** Sends a frame, and resolves with the next acceptance or refusal that has this id. */
    ask(frame, answerId = frame.id ?? null) {
      const seen = socket.frames.length;
      socket.send(frame);
      return socket.until(() => socket.frames.slice(seen).find((answer) => answer.id === answerId));
    },
    move: (move, { prompt = socket.view.prompt.id, id = `move-${Date.now()}-${++movesSent}` } = {}) =>
      socket.ask({ type: 'move', id, prompt, move }),
  };
  const recheck = () => {
    for (const check of [...waiting]) if (waiting.delete(check)) check();
  };
  ws.on('message', (data) => {
    const frame = JSON.parse(data);
    socket.frames.push(frame);
    if (frame.type === 'welcome') socket.seat = frame.seat;
    if (frame.type === 'events') socket.events.push(...frame.events);
    socket.view = frame.view ?? socket.view;
    recheck();
  });
  ws.on('close', (code, reason) => {
    socket.closed = { code, reason: String(reason) };
    recheck();
  });
  ws.on('error', () => {});
  await once(ws, 'open');
  if (hello === null) return socket;
  socket.send({ type: 'hello', ...hello });
  await socket.until(() => socket.closed || socket.frames.some(({ type }) => type === greeted));
  return socket;
}

/** Creates a match and seats `people` in it, after any bots. With several urls, the sockets take turns among them. */
export async function seatTable(urls, { people = 2, bots = 0, edition = 'original', clock, ...settings } = {}) {
  const urlFor = (index) => [urls].flat()[index % [urls].flat().length];
  const accounts = await Promise.all(
    Array.from({ length: people }, (_, index) => signUp(urlFor(0), `Player ${index}`)),
  );
  const body = { edition, seats: people + bots, bots, clock: { ...PATIENT_CLOCK, ...clock }, ...settings };
  const { id, commitment } = (await call(urlFor(0), 'POST', '/api/matches', { token: accounts[0].token, body })).body;
  for (const [index, { token }] of accounts.entries()) {
    await call(urlFor(index), 'POST', `/api/matches/${id}/join`, { token, body: { entropy: `entropy ${index}` } });
  }
  const sockets = await Promise.all(accounts.map(({ token }, index) => openSocket(urlFor(index), id, { token })));
  return { id, commitment, accounts, sockets };
}

export const isAsked = ({ view, seat }) => view?.prompt?.seats.includes(seat) ?? false;

/** Plays a seat from `legal` until the match ends. By default it draws, passes and saves itself. */
export async function playOut(socket, choose = (view) => view.legal[0]) {
  while (await socket.until(() => isAsked(socket) || socket.view.status === 'finished')) {
    if (socket.view.status === 'finished') return;
    const { seq } = socket.view;
    await socket.move(choose(socket.view));
    await socket.until(() => socket.view.seq > seq);
  }
}
