// Tries one rule of the access table as one role.
import { subscribe } from 'node:diagnostics_channel';
import { clientFrameSchema } from '@ninelives/events';
import { expect } from 'vitest';
import { openAnySocket, openSocket } from '../wire.ts';
import { SEATED } from './stage.ts';

/** Files that are the same for everyone, and made of nothing that is stored. */
const STATIC = /^GET \/(\*$|api\/(docs|openapi\.json|schemas\/))/;

export const FRAME_TYPES = clientFrameSchema.options.map(({ shape }) => shape.type.value);

/** Fills up with what needs a rule: each route that an app is given, and each frame on each of its sockets. */
export function watchRoutes() {
  const served = new Set();
  subscribe('fastify.initialization', ({ fastify }) =>
    fastify.addHook('onRoute', ({ method, url, websocket }) => {
      for (const one of [method].flat())
        if (one !== 'HEAD' && !STATIC.test(`${one} ${url}`)) served.add(`${one} ${url}`);
      if (websocket) for (const type of FRAME_TYPES) served.add(`FRAME ${url} ${type}`);
    }),
  );
  return served;
}

export async function pathFor(stage, pattern, { on = 'live', params }) {
  const id = typeof on === 'function' ? await on(stage) : stage.scene[on];
  const values = { id, seat: 0, seq: 1, message: 1, edition: 'original', code: stage.scene.code };
  Object.assign(values, await params?.(stage));
  return pattern.replace(/:(\w+)/g, (_, name) => values[name]);
}

/** These share a status with other refusals, which could pass for them. */
const BARS = ['muted', 'suspended', 'invite-only'];

/** The status of the answer, or its code if that is one of `BARS`. */
export async function tryRoute(stage, role, method, path, { to, body, headers, namesCards }) {
  const sent = typeof body === 'function' ? await body(stage, role) : body;
  const answer = await stage.as(role, method, path, sent, headers);
  const told = [...answer.headers].filter(
    ([name, value]) => name !== 'set-cookie' || !value.includes(stage.tokens[role]),
  );
  stage.expectNoSecrets(role, [answer.body, told], { namesCards });
  if (path === '/api/me/token' && answer.status === 200) {
    stage.secrets.push(stage.tokens[role]);
    stage.tokens[role] = answer.body.token;
  }
  // A suspended player is no admin either, and may be told either.
  const isEither = to === 'administer' && role === 'suspended';
  return BARS.includes(answer.body.code) && !isEither ? answer.body.code : answer.status;
}

const isEffect = ({ type }) => ['events', 'reaction', 'accepted'].includes(type);

/** "done", the code of the refusal, or "closed: " and the reason. Every frame also claims to be the player's. */
export async function tryFrame(stage, role, type, path, { fields, after }) {
  const { node, ids, tokens } = stage;
  const match = /^\/api\/matches\/(\w+)/.exec(path)?.[1];
  const claim = { seat: SEATED.indexOf('player'), player: ids.player };
  const hello = { ...claim, token: tokens[role] };
  const socket = await (match ? openSocket(node.url, match, hello) : openAnySocket(node.url, path, hello));
  const outcomeOf = (frame) => {
    const seen = socket.frames.length;
    socket.send({ ...claim, ...frame });
    return socket.until(({ closed, frames }) => {
      const answer = frames.slice(seen).find((one) => one.type === 'refused' || isEffect(one));
      return closed ? `closed: ${closed.reason}` : answer && (answer.code ?? 'done');
    });
  };

  let outcome = socket.closed ? `closed: ${socket.closed.reason}` : 'done';
  if (!socket.closed) {
    expect(await outcomeOf({ type: 'hello', token: tokens.player }), 'a second hello').toBe('malformed-frame');
    if (after) await outcomeOf(after);
  }
  const [seen, seq] = [socket.frames.length, socket.view?.seq];
  if (!socket.closed && type !== 'hello') outcome = await outcomeOf({ type, ...fields?.(socket.view) });

  if (match && !socket.closed) {
    const { game } = await node.services.matches.current(match);
    const [effect] = socket.frames.slice(seen).flatMap((frame) => (isEffect(frame) ? (frame.events ?? frame) : []));
    const ownSeat = SEATED.includes(role) ? SEATED.indexOf(role) : null;
    expect(socket.seat, `the seat of the ${role}`).toBe(ownSeat);
    if (effect) expect(effect.seat, `the seat that the ${role} acted for`).toBe(ownSeat);
    else expect(game.seq, `the log after the ${role}'s frame`).toBe(seq);
  }
  // A move shows its player a new card.
  stage.expectNoSecrets(role, type === 'move' && outcome === 'done' ? socket.frames.slice(0, seen) : socket.frames);
  socket.close();
  return outcome;
}
