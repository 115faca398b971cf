import { expect, it } from 'vitest';
import { eventfulLog } from '../../test/eventful-match.ts';
import { forEveryTable } from '../../test/properties.ts';
import { rebuild } from '../../test/second-verifier/rebuild.ts';

forEveryTable('a verifier that follows the docs rebuilds the log from its choices', ({ seed, ...table }) => {
  const log = eventfulLog({ ...table, seed: `${seed}` });

  expect(rebuild(log)).toEqual(log);
});

it('it rebuilds the revival of a seat that imploded, which random matches seldom have', () => {
  const table = {
    edition: 'zombie',
    packs: ['imploding'],
    seats: 4,
    houseRules: { handSize: 2, spareSavers: 8, deck: {} },
  };
  const revivesImploded = (log) => {
    const deathOf = ({ seat, seq }) =>
      log.findLast((event) => event.type === 'exploded' && event.seat === seat && event.seq < seq);
    return log.some((event) => event.type === 'revived' && deathOf(event).kitten);
  };
  let log = [];
  for (let seed = 0; seed < 50 && !revivesImploded(log); seed++) log = eventfulLog({ ...table, seed: `${seed}` });

  expect(revivesImploded(log)).toBe(true);
  expect(rebuild(log)).toEqual(log);
});
