import { fold, foldPerspectives, perspectiveOf, resolveRuleset, sealedBotMatch, seedFromText } from '@ninelives/engine';
import { EDITION_IDS, MAX_CARDS, MAX_DECK_SIZE, portableSigner } from '@ninelives/events';
import { describe, expect, it } from 'vitest';
import { logWith, randomLog, renumbered } from '../../../test/logs.ts';
import { knownAt } from './perspective.ts';
import { foldReel } from './reel.ts';

describe('a reel', () => {
  it.each(EDITION_IDS)('holds at each step of %s what the engine says that each perspective knew', (edition) => {
    const log = randomLog({ edition });
    const reels = ['all', 'spectator', 0, 1, 2].map((perspective) => foldReel(log, perspective));

    expect(reels.map(({ frames, damage }) => [frames.length, damage])).toEqual(reels.map(() => [log.length, null]));
    for (const { seq } of log) {
      const table = foldPerspectives(log.slice(0, seq));
      const known = [table.game, ...[null, 0, 1, 2].map((viewer) => perspectiveOf(table, viewer))];
      expect(reels.map(({ frames }) => frames[seq - 1].game)).toEqual(known);
    }
  });

  it('holds the whole of a match with the largest deck that the rules allow', () => {
    const { cards } = resolveRuleset({ edition: 'party' }).sets.at(-1);
    const room = MAX_DECK_SIZE - Object.values(cards).reduce((sum, count) => sum + count);
    const houseRules = { deck: { tacocat: cards.tacocat + room }, spareSavers: 20 };
    const table = { match: 'largest', levels: Array(10).fill('easy'), at: 0, seed: seedFromText('largest') };
    const log = sealedBotMatch({ edition: 'party', houseRules, ...table }, portableSigner(table.seed));

    const { frames, damage } = foldReel(log, 'all');

    expect([frames.length, damage]).toEqual([log.length, null]);
  });

  it('keeps from a seat the card that it has yet to draw', () => {
    const draw = randomLog().find(({ type, card }) => type === 'drew' && card !== 'exploding-kitten');

    expect(knownAt(draw.seq - 1, draw.seat, draw)).not.toHaveProperty('card');
    expect(knownAt(draw.seq, draw.seat, draw).card).toBe(draw.card);
    expect(knownAt(1, 'all', draw).card).toBe(draw.card);
  });
});

describe('a damaged log', () => {
  const log = logWith(['played']);
  const { seq } = log.find(({ type }) => type === 'played');
  const sound = log.slice(0, seq - 1);
  const followedBy = (...facts) => renumbered([...sound, ...facts.map((fact) => ({ at: 0, ...fact }))]);

  it.each([
    ['a dropped event', log.toSpliced(seq - 1, 1), `event ${seq + 1} stands where event ${seq} belongs`],
    ['a card that is not held', followedBy({ ...log[seq - 1], cards: ['tacocat'] }), 'the hand holds no tacocat'],
    ['a second start', followedBy(log[0]), 'the match is created twice'],
    ['a turn for an empty chair', followedBy({ type: 'advanced', seat: 4, owed: 1 }), 'there is no seat 4'],
    ['a prompt for an empty chair', followedBy({ type: 'asked', kind: 'turn', seats: [3] }), 'there is no seat 3'],
    ['one player too many', followedBy({ type: 'joined', seat: 3, name: 'Di' }), 'the table has only 3 seats'],
    ['a swollen pile', followedBy({ type: 'shuffled', drawPile: Array(MAX_CARDS).fill('skip') }), /more cards/],
  ])('is shown up to %s', (_, events, reason) => {
    const { frames, damage } = foldReel(events, 'all');

    expect(frames.at(-1).game).toEqual(fold(sound));
    expect(damage).toMatch(reason);
  });

  it.each(['watched', 'revived', 'exploded'])('cannot grow its frames without bound by repeating %s', (type) => {
    const { frames } = foldReel(followedBy(...Array(5000).fill({ type, seat: 0, reviver: 1 })), 'all');

    expect(frames.length).toBeLessThan(seq + MAX_CARDS);
  });
});
