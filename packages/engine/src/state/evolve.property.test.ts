import { deepStrictEqual } from 'node:assert';
import { eventSchema, viewSchema } from '@ninelives/events';
import * as invariants from '../../test/invariants.ts';
import { forEveryTable } from '../../test/properties.ts';
import { created, randomMatch, viewersOf } from '../../test/random-match.ts';
import { decide } from '../machine/decide.ts';
import { foldPerspectives, perspectiveOf } from '../secrecy/perspectives.ts';
import { redact } from '../secrecy/redact.ts';
import { viewOf } from '../secrecy/view.ts';
import { fold } from './evolve.ts';

const stored = (value) => JSON.parse(JSON.stringify(value));

forEveryTable(
  'no card is made or lost, the kittens are enough for all but one living seat, and the match ends',
  (settings) => {
    for (const step of randomMatch(settings)) {
      invariants.noCardIsMadeOrLost(step);
      invariants.oneKittenFewerThanLivingSeats(step);
      invariants.someoneIsAskedUntilOneSurvives(step);
    }
  },
);

forEveryTable('a match restored from its stored log at any step is the same, and goes on the same', (settings) => {
  const log = [stored(created(settings))];
  let last = null;
  for (const { before, command, events, after } of randomMatch(settings)) {
    const restored = fold(log);
    deepStrictEqual(restored, before.game);
    deepStrictEqual(decide(stored(restored), stored(command)), { events, game: after.game });
    log.push(...stored(events));
    last = after;
  }
  deepStrictEqual(foldPerspectives(log), last);
});

forEveryTable('deciding and folding never change the state that they are given', (settings) => {
  const snapshots = Array.from(randomMatch(settings), ({ after }) => ({ after, json: JSON.stringify(after) }));

  for (const { after, json } of snapshots) deepStrictEqual(JSON.stringify(after), json);
});

forEveryTable('events count up with no gap, and they and the views fit their schemas', (settings) => {
  let { seq, at } = created(settings);
  for (const { events, after } of randomMatch(settings)) {
    const viewers = viewersOf(after.game);
    const viewer = viewers[seq % viewers.length];
    viewSchema.parse(viewOf(perspectiveOf(after, viewer), viewer));
    for (const event of events) {
      deepStrictEqual([event.seq, event.at >= at], [++seq, true]);
      at = event.at;
      for (const form of [event, redact(event, viewer)]) eventSchema.parse({ ...form, hash: '0'.repeat(64) });
    }
  }
});
