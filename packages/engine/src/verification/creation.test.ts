import { expect, it } from 'vitest';
import { eventfulLog } from '../../test/eventful-match.ts';
import { sealed } from '../../test/forgery.ts';
import { verifyLog } from './verify-log.ts';

const log = eventfulLog({ edition: 'party', seats: 6, seed: 'creation' });
const { ruleset } = log[0];

/** Chained and sealed again, as a server with the key could. */
function createdWith(changes) {
  const [created, ...rest] = log.slice(0, -1).map(({ hash: _, ...event }) => event);
  return sealed([JSON.parse(JSON.stringify({ ...created, ...changes })), ...rest]);
}

it('an honest ruleset is sound', () => {
  expect(verifyLog(createdWith({})).sound).toBe(true);
});

it.each([
  ['a flag that no house rule accounts for', { ruleset: { ...ruleset, fiveDifferent: true } }],
  ['a house rule that was not applied', { ruleset: { ...ruleset, houseRules: { handSize: 5 } } }],
  ['Party in format 1', { format: 1, ruleset: undefined }],
  ['Original at seven seats', { format: 1, ruleset: undefined, edition: 'original' }],
])('a match that is created with %s is unsound from its first event', (_, changes) => {
  expect(verifyLog(createdWith(changes))).toMatchObject({ sound: false, code: 'illegal', seq: 1 });
});
