import { describe, expect, it } from 'vitest';
import { eventfulLog } from '../../test/eventful-match.ts';
import { fixtureLog, hmac, oneChange, sealed } from '../../test/forgery.ts';
import { verifyLog } from './verify-log.ts';

/** The place of the first bad event, or null. What follows `upTo` is left off, to keep thousands of runs quick. */
function firstBad(events, upTo = events.length) {
  const verification = verifyLog(events.slice(0, upTo), { hmac });
  return verification.sound ? null : verification.seq;
}

/** The choices of players and of the server's clock. Every other field follows from them and the seed. */
function isChosen(event, [field]) {
  if (['created', 'joined', 'unseated', 'sealed'].includes(event.type)) return true;
  if (['seq', 'hash', 'at', 'moveId', 'move'].includes(field)) return true;
  return field === 'seat' && ('move' in event || event.type === 'departed');
}

// Each change costs a run up to its event, so the long logs lend only the first event of each type.
function shortLog(edition) {
  const logs = [...'abcdefghijkl'].map((seed) => eventfulLog({ edition, seats: 2, seed }));
  return logs.reduce((shortest, log) => (log.length < shortest.length ? log : shortest));
}

const everyEvent = (log) => ({ log, events: log });
const oneOfEachType = (log) => ({
  log,
  events: log.filter((event) => event === log.find(({ type }) => type === event.type)),
});

describe.each([
  ['every event of a short zombie log', everyEvent(shortLog('zombie'))],
  ['every event of a short zombie-en log', everyEvent(shortLog('zombie-en'))],
  ['each type of event of the original log', oneOfEachType(fixtureLog('original'))],
  ['each type of event of the zombie log', oneOfEachType(fixtureLog('zombie'))],
])('in %s', (_, { log, events }) => {
  const changes = events.flatMap((event) =>
    [...oneChange(event)].map(([path, changed]) => ({ seq: event.seq, changed, derived: !isChosen(event, path) })),
  );

  it('a change to any field is caught at that event', () => {
    const missed = changes.filter(({ seq, changed }) => firstBad(log.with(seq - 1, changed), seq) !== seq);

    expect(changes.length).toBeGreaterThan(200);
    expect(missed).toEqual([]);
  });

  it('a changed outcome is caught at that event, though the log is chained and signed again', () => {
    const outcomes = changes.filter(({ derived }) => derived);
    const missed = outcomes.filter(({ seq, changed }) => firstBad(sealed([...log.slice(0, seq - 1), changed])) !== seq);

    expect(outcomes.length).toBeGreaterThan(100);
    expect(missed).toEqual([]);
  });
});

describe('in every tenth place of a log', () => {
  const log = fixtureLog('original-2025');
  const places = log.map(({ seq }) => seq).filter((seq) => seq % 10 === 1 || seq >= log.length - 1);
  const inner = places.slice(0, -1);

  it('a dropped event is caught where it belongs', () => {
    expect(places.map((seq) => firstBad(log.toSpliced(seq - 1, 1)))).toEqual(places);
  });

  it('a repeated event is caught where it is added', () => {
    expect(places.map((seq) => firstBad(log.toSpliced(seq, 0, log[seq - 1])) - 1)).toEqual(places);
  });

  it('two swapped events are caught at the first', () => {
    expect(inner.map((seq) => firstBad(log.toSpliced(seq - 1, 2, log[seq], log[seq - 1])))).toEqual(inner);
  });

  it('a log that is cut short is caught at the first missing event', () => {
    expect(places.map((seq) => firstBad(log, seq - 1))).toEqual(places);
  });

  it('an added field and a missing one are caught', () => {
    const without = ({ at: _, ...rest }) => rest;
    expect(places.map((seq) => firstBad(log.with(seq - 1, { ...log[seq - 1], note: 1 })))).toEqual(places);
    expect(places.map((seq) => firstBad(log.with(seq - 1, without(log[seq - 1]))))).toEqual(places);
  });
});
