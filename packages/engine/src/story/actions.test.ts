import { EDITION_IDS } from '@ninelives/events';
import { describe, expect, it } from 'vitest';
import { given, KITTEN } from '../../test/given.ts';
import { randomLog } from '../../test/random-match.ts';
import { redact } from '../secrecy/redact.ts';
import { actionAt, actionsOf } from './actions.ts';
import { narrate } from './narrate.ts';
import { isRoutine, scenesOf, worthTelling } from './scenes.ts';

/** What happens in each action, less the bookkeeping. */
const outline = ({ events }) =>
  actionsOf(events).map(({ from, to }) =>
    events
      .filter((event) => event.seq >= from && event.seq <= to && !isRoutine(event))
      .map(({ type }) => type)
      .join(' '),
  );

describe('an action', () => {
  it('runs from a play, through its Nopes and passes, to its outcome', () => {
    const table = given('original', { hands: [['shuffle', 'nope'], ['favor'], ['nope', 'skip']] });

    table.seat(0).plays('shuffle').seat(1).passes().seat(2).nopes().seat(0).nopes().allPass().seat(0).draws();

    expect(outline(table)).toEqual(['played noped noped shuffled', 'drew']);
  });

  it('takes in the gift or the choice that its play asks for', () => {
    const table = given('zombie', { hands: [['favor', 'dig-deeper'], ['skip']], drawPile: ['nope', 'nope', KITTEN] });

    table.seat(0).plays('favor', { target: 1 }).allPass().seat(1).gives('skip');
    table.seat(0).plays('dig-deeper').seat(0).digsOn();

    expect(outline(table)).toEqual(['played gave', 'played dug drew']);
  });

  it('ends at a kitten, which is then answered, watched and hidden in actions of their own', () => {
    const table = given('zombie', { hands: [['zombie-kitten'], ['skip'], ['clairvoyance']] });

    table.seat(0).draws().seat(0).defuses().seat(1).passes().seat(2).plays('clairvoyance').allPass().seat(0).hides(0);

    expect(outline(table)).toEqual(['drew', 'defused', 'played watched', 'hid']);
  });

  it('holds a leaving that interrupts it, while one between actions stands alone', () => {
    const table = given('original', { hands: [['shuffle'], ['skip'], ['skip']] });

    table.seat(0).plays('shuffle').seat(1).passes().run({ type: 'leave', seat: 1 }).allPass();
    table.run({ type: 'back', seat: 1 });

    expect(outline(table)).toEqual(['played departed shuffled', 'returned']);
  });
});

describe.each(EDITION_IDS)('the actions of a match of %s', (edition) => {
  const log = randomLog({ edition, seats: 4, seed: 'actions' });
  const actions = actionsOf(log);

  it('hold every event once, and never start with bookkeeping', () => {
    expect(actions.map(({ from }) => from)).toEqual([1, ...actions.slice(0, -1).map(({ to }) => to + 1)]);
    expect(log.every(({ seq }) => actionAt(actions, seq).from <= seq && seq <= actionAt(actions, seq).to)).toBe(true);
    expect(actions.filter(({ from }) => isRoutine(log[from - 1]))).toEqual([]);
  });

  it('are the same for a spectator, who is told no more than it was sent', () => {
    const seen = log.map((event) => redact(event, null));
    const withWholeState = scenesOf(log).map(({ event, before }) => narrate(redact(event, null), before));

    expect(actionsOf(seen)).toEqual(actions);
    expect(scenesOf(seen).map(({ event, before }) => narrate(event, before))).toEqual(withWholeState);
  });
});

it('an endless action is told by its beginning and its end', () => {
  const scenes = Array.from({ length: 1000 }, (_, seq) => ({ event: { type: 'returned', seat: 0, seq } }));
  const told = worthTelling(scenes).map(({ event }) => event.seq);

  expect([told.length, told[0], told.at(-1)]).toEqual([24, 0, 999]);
});
