import { describe, expect, it } from 'vitest';
import { given, KITTEN } from '../../test/given.ts';

function saved(others, { edition = 'zombie', dead = [], revive = undefined, own = [] } = {}) {
  const hands = [['zombie-kitten', ...own], ...others];
  const drawPile = [...Array(others.length - dead.length).fill(KITTEN), 'skip', 'attack'];
  return given(edition, { hands, drawPile, dead }).seat(0).draws().seat(0).defuses({ revive });
}

const seatsShown = (table) =>
  [...table.game.seats.keys()].filter((seat) => table.eventsOf('hid', seat).at(-1).positions);

describe('the Clairvoyance window', () => {
  it('asks each other seat that holds any card, before the hiding', () => {
    const table = saved([['favor'], [], ['clairvoyance']], { own: ['clairvoyance'] });

    expect(table.position).toMatchObject({ prompt: 'clairvoyance', asked: [1, 3] });
    expect(table.seat(0).tries.hides(0)).toBe('not-asked');
    expect(table.allPass().position).toMatchObject({ prompt: 'hide', asked: [0] });
  });

  it.each([
    ['zombie', [1, 2]],
    ['zombie-en', [1, 2, 3]],
  ])('asks the revived seat, and the dead where they play: in %s, seats %j', (edition, asked) => {
    expect(saved([['favor'], ['favor'], ['favor']], { edition, dead: [2, 3], revive: 2 }).position.asked).toEqual(
      asked,
    );
  });

  it('takes a held Clairvoyance, by itself, or a pass', () => {
    const table = saved([['clairvoyance', 'clone', 'nope', 'skip'], ['favor']]);
    const { tries } = table.seat(1);

    expect([tries.nopes(), tries.plays('skip'), tries.plays('clone')]).toEqual(Array(3).fill('wrong-move'));
    expect(tries.plays(['clairvoyance', 'clone'], { target: 2 })).toBe('wrong-move');
    expect(tries.plays('clairvoyance', { target: 0 })).toBe('unused-field');
    expect(table.seat(2).tries.plays('clairvoyance')).toBe('card-not-held');
  });

  it('goes on after a Clairvoyance with those who have not answered and still hold a card', () => {
    const table = saved([['favor'], ['clairvoyance', 'clairvoyance'], ['nope'], ['favor']]);

    table.seat(1).passes().seat(2).plays('clairvoyance').seat(3).nopes();
    table.seat(1).passes().seat(2).passes().seat(4).passes();

    expect(table.position).toMatchObject({ prompt: 'clairvoyance', asked: [4] });
  });

  it('opens afresh for the next kitten, with no watcher left over', () => {
    const table = saved([
      ['clairvoyance', 'zombie-kitten'],
      ['clairvoyance', 'favor'],
    ]);
    table.seat(2).plays('clairvoyance').allPass().seat(0).hides(0);

    table.seat(1).draws().seat(1).defuses();

    expect(table.position).toMatchObject({ prompt: 'clairvoyance', asked: [2] });
    expect(seatsShown(table.allPass().seat(1).hides(1))).toEqual([1]);
  });
});

describe('a Clairvoyance', () => {
  it('shows its seat where both kittens go', () => {
    const table = saved([['clairvoyance'], ['favor']], { dead: [2], revive: 2 });

    table.seat(1).plays('clairvoyance').allPass().seat(0).hides(1, 3);

    expect(table.view(1).known).toEqual([1, 3].map((index) => ({ index, card: KITTEN })));
    expect(seatsShown(table)).toEqual([0, 1]);
  });

  it('may be played by two seats for one kitten', () => {
    const table = saved([['clairvoyance'], ['clairvoyance'], []]);

    table.seat(2).plays('clairvoyance').seat(1).passes().seat(1).plays('clairvoyance').seat(0).hides(2);

    expect(seatsShown(table)).toEqual([0, 1, 2]);
  });

  it('can be Noped, even by the seat that hides, and the save stands', () => {
    const table = saved([['clairvoyance']], { own: ['nope'] });

    table.seat(1).plays('clairvoyance').seat(0).nopes().seat(0).hides(2);

    expect(seatsShown(table)).toEqual([0]);
    expect(table.position).toMatchObject({ discard: ['zombie-kitten', 'clairvoyance', 'nope'], dead: [], turn: 1 });
  });
});
