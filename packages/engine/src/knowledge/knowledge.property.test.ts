import { deepStrictEqual, ok } from 'node:assert';
import { isKitten } from '@ninelives/events';
import { forEveryTable } from '../../test/properties.ts';
import { randomFrom, randomMatch, viewersOf } from '../../test/random-match.ts';
import { perspectiveOf } from '../secrecy/perspectives.ts';
import { kittenChance } from './chances.ts';
import { imaginedWorlds } from './worlds.ts';

/** Three viewers of a match are as telling as eleven. */
const someViewers = (game) => viewersOf(game).slice(0, 3);

forEveryTable('whenever the odds say 0% or 100%, they are right, and they add up to the kittens', (settings) => {
  for (const { after, events } of randomMatch(settings)) {
    if (events.every(({ type }) => type === 'passed')) continue;
    const { drawPile } = after.game;
    for (const viewer of someViewers(after.game)) {
      const chances = drawPile.map((_, depth) => kittenChance(perspectiveOf(after, viewer), depth));
      const wrong = chances.findIndex((chance, depth) => !(Math.abs(chance - isKitten(drawPile[depth])) < 1));
      deepStrictEqual(wrong, -1, `viewer ${viewer} is sure and wrong of depth ${wrong} at event ${after.game.seq}`);
      ok(Math.abs(chances.reduce((sum, chance) => sum + chance, 0) - drawPile.filter(isKitten).length) < 0.01);
    }
  }
});

const hiddenCards = ({ hands, drawPile, putAway }) => [...hands.flat(), ...drawPile, ...putAway].sort();
const kittensOf = ({ drawPile }) => drawPile.filter(isKitten).sort();
const agrees = (slots, cards) => slots.every((slot, index) => slot === null || slot === cards[index]);

forEveryTable('a world holds the real cards, and all that its seats know of it is true', (settings) => {
  const random = randomFrom('worlds');
  for (const { after } of randomMatch(settings)) {
    if (!after.game.prompt || random.below(3) > 0) continue;
    const [viewer, other] = [0, 1].map(() => viewersOf(after.game)[random.below(settings.seats + 1)]);
    const known = perspectiveOf(after, viewer);
    const { game, knownTo } = imaginedWorlds(known, viewer)(random, random.below(2) === 0, 'ab');

    deepStrictEqual([hiddenCards(game), kittensOf(game)], [hiddenCards(after.game), kittensOf(after.game)]);
    for (const { drawPile, hands } of [known, knownTo(other)]) {
      ok(agrees(drawPile, game.drawPile) && hands.every((hand, seat) => agrees(hand, game.hands[seat])));
    }
  }
});
