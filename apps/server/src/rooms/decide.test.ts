import { MAX_ROOM_MEMBERS } from '@ninelives/events';
import { describe, expect, it } from 'vitest';
import { PATIENCE_MS } from '../matches/pace.ts';
import { decideRoom, following, obeying } from './decide.ts';
import { evolveRoom } from './evolve.ts';
import { EVENING_BREAK_MS, PLAY_AGAIN_MS } from './line-up.ts';
import { withDefaults } from './settings.ts';
import { ownView, sharedView } from './view.ts';

const SEED = 'ab'.repeat(32);

/** A room whose members' ids are their names. The first is its host. */
function given(names, settings = {}) {
  const absences = {};
  const moment = { at: 0, obstacle: null, absenceOf: (player) => absences[player] ?? 0 };
  let [state, promised] = [null, 1];
  const apply = (...events) => {
    state = events.reduce(evolveRoom, state);
  };
  const take = (...steps) => {
    const outcome = decideRoom(state, steps, { ...moment, fresh: { id: `match-${++promised}`, seed: SEED } });
    if (Array.isArray(outcome)) apply(...outcome);
    return outcome.code ?? outcome.map(({ type }) => type);
  };
  const room = {
    send: (id, type, fields) => take(obeying({ id, name: id }, { type, match: state.next.id, ...fields })),
    rename: (id, name) => take(following({ id, name })),
    goneFor(player, ms) {
      absences[player] = ms;
      return take();
    },
    wait(ms) {
      moment.at += ms;
    },
    finish(order, outcome = 'counted') {
      const placings = order.map((name) => ({ player: names.includes(name) ? name : null, name }));
      return take(() => [
        { type: 'finished', match: { id: state.match.id, endedAt: moment.at, outcome, order: placings } },
      ]);
    },
    take,
    playing: () => state.match?.seats.map(({ id }) => id),
    deal: () => state.match,
    view: (player = null) => ({ ...sharedView(state, 0, moment), you: ownView(state, player) }),
  };
  const next = { id: 'match-1', seed: SEED };
  apply({
    type: 'created',
    at: 0,
    room: 'r',
    code: 'BCDFGH',
    owner: names[0],
    next,
    settings: withDefaults({ edition: 'original', ...settings }),
  });
  for (const name of names) apply({ type: 'entered', at: 0, player: name, name });
  return room;
}

describe('the next match', () => {
  it('deals in those who are here and ready, and nobody who has gone or watches', () => {
    const room = given(['Ann', 'Bo', 'Cy', 'Di']);
    room.goneFor('Cy', 1);
    room.send('Di', 'watch');

    room.send('Ann', 'start');

    expect(room.playing()).toEqual(['Ann', 'Bo']);
  });

  it('needs nobody to be here at a table with a day for each move', () => {
    const room = given(['Ann', 'Bo'], { clock: { turnMs: 86_400_000 } });
    room.goneFor('Bo', 3_600_000);

    room.send('Ann', 'start');

    expect(room.playing()).toEqual(['Ann', 'Bo']);
  });

  it('says whom it waits for, and starts when the last has answered or gone', () => {
    const room = given(['Ann', 'Bo', 'Cy', 'Di']);
    room.send('Ann', 'start');
    room.finish(['Ann', 'Bo', 'Cy', 'Di']);

    room.send('Ann', 'ready');
    room.send('Bo', 'ready');
    room.goneFor('Di', PATIENCE_MS - 1);
    expect(room.view().next).toMatchObject({ players: ['Ann', 'Bo'], waitingFor: ['Cy', 'Di'], startsByItself: true });
    room.send('Cy', 'watch');
    expect(room.playing()).toBeUndefined();
    room.goneFor('Di', PATIENCE_MS);

    expect(room.playing()).toEqual(['Ann', 'Bo']);
  });

  it('waits for the host after a long break, and after a night begins a new score', () => {
    const room = given(['Ann', 'Bo']);
    room.send('Ann', 'start');
    room.finish(['Ann', 'Bo']);
    room.wait(PLAY_AGAIN_MS);

    expect(['Ann', 'Bo'].map((name) => room.send(name, 'ready'))).toEqual([['wished'], ['wished']]);
    room.wait(EVENING_BREAK_MS);
    expect(room.send('Ann', 'start')).toEqual(['score-reset', 'started']);
  });

  it('gives a late friend the seat of a bot', () => {
    const room = given(['Ann'], { seats: 3, bots: 2 });
    room.send('Ann', 'start');
    room.send('Bo', 'enter');
    room.finish(['Ann', 'Mochi', 'Pixel']);

    room.send('Ann', 'ready');

    expect(room.deal()).toMatchObject({ seats: [{ id: 'Ann' }, { id: 'Bo' }], bots: 1 });
  });

  it('lets everyone sit out in turn when there are more people than seats', () => {
    const names = ['Ann', 'Bo', 'Cy'];
    const room = given(names, { seats: 2 });
    room.send('Ann', 'start');
    const tables = [room.playing()];

    for (const _ of [1, 2]) {
      const played = room.playing();
      room.finish(played);
      for (const name of played) room.send(name, 'ready');
      tables.push(room.playing());
    }

    expect(tables).toEqual([
      ['Ann', 'Bo'],
      ['Ann', 'Cy'],
      ['Bo', 'Cy'],
    ]);
  });

  it('takes no repeated command for a later match', () => {
    const room = given(['Ann', 'Bo']);
    room.send('Ann', 'start');
    room.finish(['Ann', 'Bo']);

    expect(['start', 'ready'].map((type) => room.send('Ann', type, { match: 'match-1' }))).toEqual([[], []]);
  });

  it("uses each player's first entropy, and shows nobody the seed or another's", () => {
    const room = given(['Ann', 'Bo']);
    for (const entropy of ['first', 'second']) room.send('Bo', 'entropy', { entropy });

    expect(room.view('Bo').you.entropy).toBe('first');
    expect(JSON.stringify(room.view('Ann'))).not.toMatch(new RegExp(`first|${SEED}`));
    room.send('Ann', 'start');
    expect(room.deal().seats.map(({ entropy }) => entropy)).toEqual([undefined, 'first']);
    expect(JSON.stringify(room.view('Ann'))).not.toContain(SEED);
  });

  it('refuses a lone player, and settings that cannot be played', () => {
    const room = given(['Ann']);

    expect(room.send('Ann', 'start')).toBe('too-few-players');
    expect(room.send('Ann', 'configure', { settings: { edition: 'original', seats: 6 } })).toBe('bad-request');
    expect(room.send('Ann', 'configure', { settings: { edition: 'party' } })).toEqual(['configured']);
    expect(room.view().settings.seats).toBe(10);
  });
});

describe('the host', () => {
  it('passes on when they have gone for a while, and back when they return', () => {
    const room = given(['Ann', 'Bo', 'Cy']);
    room.goneFor('Bo', 1);

    const hosts = [PATIENCE_MS - 1, PATIENCE_MS, 0].map((ms) => {
      room.goneFor('Ann', ms);
      return room.view().host;
    });

    expect(hosts).toEqual(['Ann', 'Cy', 'Ann']);
  });

  it('who only stands in can neither put the owner out nor keep the role', () => {
    const room = given(['Ann', 'Bo']);
    room.goneFor('Ann', PATIENCE_MS);

    expect(room.send('Bo', 'remove', { player: 'Ann' })).toBe('not-host');
    expect(room.send('Bo', 'hand-over', { player: 'Bo' })).toBe('not-host');
    expect(room.send('Bo', 'lock', { locked: true })).toEqual(['locked']);
  });

  it('who leaves the room gives it up for good', () => {
    const room = given(['Ann', 'Bo']);

    room.send('Ann', 'leave');
    room.send('Ann', 'enter');

    expect(room.view()).toMatchObject({ host: 'Bo', owner: 'Bo' });
  });

  it.each(['start', 'configure', 'lock', 'remove', 'silence', 'hand-over', 'reset-score'])('alone may %s', (type) => {
    const room = given(['Ann', 'Bo', 'Cy']);

    expect([room.send('Bo', type, { player: 'Cy' }), room.send('Eve', type, { player: 'Cy' })]).toEqual([
      'not-host',
      'not-a-member',
    ]);
  });
});

describe('the door', () => {
  it('keeps a removed member out for good, and newcomers out while it is locked', () => {
    const room = given(['Ann', 'Bo', 'Cy']);

    expect([1, 2].map(() => room.send('Ann', 'remove', { player: 'Bo' }))).toEqual([['removed'], []]);
    room.send('Ann', 'lock', { locked: true });

    expect(['Bo', 'Di', 'Cy'].map((name) => room.send(name, 'enter'))).toEqual(['removed', 'room-locked', []]);
  });

  it('makes space in a full room by letting go of whoever has been gone the longest', () => {
    const room = given(Array.from({ length: MAX_ROOM_MEMBERS }, (_, index) => `P${index}`));
    expect(room.send('Late', 'enter')).toBe('room-full');
    room.goneFor('P7', 10);
    room.goneFor('P9', 20);

    room.send('Late', 'enter');

    expect(['P7', 'P9', 'Late'].map((name) => room.view(name).you.status)).toEqual(['member', 'visitor', 'member']);
  });

  it("follows a new name, and numbers one that looks like another's", () => {
    const room = given(['Sam', 'Bo']);

    room.rename('Bo', 'S\u0430m');

    expect(room.view().members.map(({ name }) => name)).toEqual(['Sam', 'S\u0430m 2']);
  });
});

it("the evening's score ranks by wins and then by seats outlasted, over the matches that count", () => {
  const names = ['Ann', 'Bo', 'Cy'];
  const room = given(names, { bots: 1 });
  const play = (order, outcome) => {
    for (const name of names) room.send(name, 'ready');
    room.send('Ann', 'start', room.deal() && { match: 'begun' });
    room.finish(order, outcome);
  };
  const table = () =>
    room.view().score.map(({ rank, name, wins, points, matches }) => [rank, name, wins, points, matches]);

  play(['Bo', 'Ann', 'Mochi', 'Cy']);
  play([], 'ended-early');
  play(['Cy', 'Ann', 'Mochi', 'Bo']);
  expect(table()).toEqual([
    [1, 'Bo', 1, 3, 2],
    [1, 'Cy', 1, 3, 2],
    [3, 'Ann', 0, 4, 2],
    [4, 'Mochi', 0, 2, 2],
  ]);

  room.take(() => [{ type: 'ruled', match: 'match-1', isVoid: true }]);
  expect(table()).toEqual([
    [1, 'Cy', 1, 3, 1],
    [2, 'Ann', 0, 2, 1],
    [3, 'Mochi', 0, 1, 1],
    [4, 'Bo', 0, 0, 1],
  ]);
});
