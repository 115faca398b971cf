import { expect } from 'vitest';
import { whatIsKnownIsTrue } from '../../test/invariants.ts';
import { forEveryTable } from '../../test/properties.ts';
import { randomMatch } from '../../test/random-match.ts';
import { commonViewOf, viewOf } from './view.ts';

const hideUnder = (depths, position) => [...depths.map((depth) => (depth < position ? depth : depth + 1)), position];

/** The depths in the pile that an attentive player could name after a whole event. */
function remember(depths, event, seat, bottom) {
  const mine = event.seat === seat;
  switch (event.type) {
    case 'foresaw':
      return mine ? [...depths, ...event.cards.keys()] : depths;
    case 'dug':
      return mine ? [...depths, 0] : depths;
    case 'altered':
      return mine ? depths : depths.filter((depth) => depth >= event.count);
    case 'asked':
      return event.top ? [...depths, 0] : depths;
    case 'shuffled':
      return [];
    case 'hid':
      return mine || event.watchers.includes(seat) ? event.positions.reduce(hideUnder, depths) : [];
    case 'drew': {
      const gone = event.from ? [bottom] : event.depth === undefined ? [0] : mine ? [event.depth] : [0, 1];
      return depths.filter((depth) => !gone.includes(depth)).map((depth) => (depth > gone[0] ? depth - 1 : depth));
    }
    default:
      return depths;
  }
}

forEveryTable('each card that a viewer claims to know is true', (settings) => {
  for (const step of randomMatch(settings)) whatIsKnownIsTrue(step);
});

forEveryTable('a seat keeps its hand, and what it has seen of the pile until that is made uncertain', (settings) => {
  let memories = Array.from({ length: settings.seats }, () => []);
  for (const { before, events, after } of randomMatch(settings)) {
    const bottom = before.game.drawPile.length - 1;
    memories = memories.map((depths, seat) =>
      events.reduce((kept, event) => remember(kept, event, seat, bottom), depths),
    );
    after.seats.forEach((known, seat) => {
      const view = viewOf(known, seat);
      const remembered = memories[seat].map((index) => ({ index, card: after.game.drawPile[index] }));
      expect(view).toMatchObject({ hand: after.game.hands[seat], known: expect.arrayContaining(remembered) });
    });
  }
});

forEveryTable('the common part of a view is the same for every viewer', (settings) => {
  for (const { after } of randomMatch(settings)) {
    const common = JSON.stringify(commonViewOf(after.spectator));
    for (const known of after.seats) expect(JSON.stringify(commonViewOf(known))).toBe(common);
  }
});
