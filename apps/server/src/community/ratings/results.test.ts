import { playBotMatch, seedFromText } from '@ninelives/engine';
import { expect, it } from 'vitest';
import { resultsOf } from './results.ts';

/** A zombie match of four people in which someone died twice and a Nope was played. */
function eventfulLog() {
  for (let attempt = 0; ; attempt++) {
    const levels = ['easy', 'easy', 'easy', 'easy'];
    const log = playBotMatch({ match: 'm', edition: 'zombie', levels, seed: seedFromText(`${attempt}`), at: 0 });
    const deaths = log.filter(({ type }) => type === 'exploded').map(({ seat }) => seat);
    const firstToDieOutlastsAnother = deaths.lastIndexOf(deaths[0]) > deaths.lastIndexOf(deaths[1]);
    if (!firstToDieOutlastsAnother || !log.some(({ type }) => type === 'noped')) continue;
    return log.map((event) => (event.type === 'joined' ? { ...event, player: `p${event.seat}` } : event));
  }
}

const log = eventfulLog();

it('places go by the last death of each seat, not its first', () => {
  const exits = log.filter(({ type }) => type === 'exploded' || type === 'won').map(({ seat }) => `p${seat}`);

  const byPlace = resultsOf(log).sort((one, other) => one.place - other.place);

  expect(byPlace.map(({ place }) => place)).toEqual([1, 2, 3, 4]);
  expect(byPlace.map(({ player_id }) => player_id)).toEqual([...new Set(exits.reverse())]);
});

it.each([
  [{ edition: 'party' }, true],
  [{ edition: 'party', packs: ['imploding'] }, true],
  [{ edition: 'party', houseRules: { shortDeck: true } }, false],
])('a public match between people by the rules %j is rated: %s', (rules, rated) => {
  const played = playBotMatch({ ...rules, match: 'm', levels: ['easy', 'easy'], seed: seedFromText(''), at: 0 });
  const byPeople = played.map((event) => (event.type === 'joined' ? { ...event, player: `p${event.seat}` } : event));

  expect(resultsOf(byPeople)).toMatchObject([{ rated }, { rated }]);
});

it('each Nope, save, revival and explosion counts for the seat that made it', () => {
  const columns = { noped: 'nopes', defused: 'defuses', revived: 'revivals', exploded: 'explosions' };
  const expected = Array.from({ length: 4 }, () => ({ nopes: 0, defuses: 0, revivals: 0, explosions: 0 }));
  for (const { type, seat, reviver } of log) if (columns[type]) expected[reviver ?? seat][columns[type]]++;

  expect(resultsOf(log)).toMatchObject(expected);
});
