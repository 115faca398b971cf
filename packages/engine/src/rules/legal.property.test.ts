import { expect } from 'vitest';
import { conceivableMoves } from '../../test/conceivable-moves.ts';
import { forEveryTable } from '../../test/properties.ts';
import { randomFrom, randomMatch } from '../../test/random-match.ts';
import { pick } from '../chance/random.ts';
import { decide } from '../machine/decide.ts';
import { viewOf } from '../secrecy/view.ts';
import { checkMove } from './moves.ts';

const refusalOf = (game, seat, move) =>
  decide(game, { type: 'move', at: game.at, seat, prompt: game.prompt?.id, move, by: 'player' }).refused ?? null;

/** A move less the fields of which `legal` has one sample. */
const outline = ({ type, cards, target, name, card, revive, positions, keep, order }) =>
  JSON.stringify([
    type,
    cards?.length === 5 ? 'five' : cards,
    target,
    Boolean(name),
    card,
    revive,
    positions?.length,
    keep,
    order,
  ]);

forEveryTable('every entry of `legal` is accepted, none is listed twice, and an asked seat has one', (settings) => {
  for (const { after } of randomMatch(settings)) {
    after.seats.forEach((known, seat) => {
      const { legal, prompt } = viewOf(known, seat);
      expect(legal.filter((move) => refusalOf(after.game, seat, move))).toEqual([]);
      expect(new Set(legal.map(outline)).size).toBe(legal.length);
      if (prompt?.seats.includes(seat)) expect(legal).not.toEqual([]);
    });
  }
});

forEveryTable('every accepted move is in `legal`, up to its sampled fields', (settings) => {
  const random = randomFrom(`attempts:${settings.seed}`);
  for (const { after } of randomMatch(settings)) {
    const { game } = after;
    // A large table has many more steps, and at each many more moves to try, so it is sampled.
    if (!game.prompt || random.below(settings.seats - 1) > 0) continue;
    for (const seat of new Set([game.prompt.seats[0], random.below(settings.seats)])) {
      const legal = new Set(viewOf(after.seats[seat], seat).legal.map(outline));
      const { plays, answers } = conceivableMoves(game, seat, random);
      const unlisted = [...plays, ...answers].filter(
        (move) => !checkMove(game, seat, move) && !legal.has(outline(move)),
      );
      expect(unlisted).toEqual([]);

      // There are too many to put each to the machine, so a sample shows that it answers as its guard does.
      for (const move of [pick(plays, random), pick(answers, random)]) {
        expect(refusalOf(game, seat, move)).toEqual(checkMove(game, seat, move));
      }
    }
  }
});
