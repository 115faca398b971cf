import { EDITION_IDS, findingSchema, KITTEN } from '@ninelives/events';
import { describe, expect, it } from 'vitest';
import { fixtureLog, forged } from '../../../test/forgery.ts';
import { given } from '../../../test/given.ts';
import { create } from '../../rules/creation.ts';
import { foldPerspectives } from '../../secrecy/perspectives.ts';
import { weighEvidence } from './evidence.ts';

const AT = 1_000_000;
const CLOCK = { turnMs: 30_000, nopeMs: 4000, botMs: 0 };

/** Ada, Bo and Cy at a table that was dealt as written, in events 1 to 6. Ada is to move. */
function dealt(hands, drawPile = ['skip', KITTEN, 'favor', 'tacocat', KITTEN]) {
  const settings = { match: 'm', edition: 'original', seats: 3, clock: CLOCK, visibility: 'public', host: null };
  const opening = [
    create({ ...settings, at: AT, seed: '9'.repeat(64) }),
    ...['Ada', 'Bo', 'Cy'].map((name, seat) => ({ type: 'joined', seat, name, player: name })),
    { type: 'dealt', hands, drawPile, turn: 0 },
    { type: 'asked', prompt: 1, kind: 'turn', seats: [0], deadline: AT + CLOCK.turnMs },
  ].map((fact, index) => ({ ...fact, seq: index + 1, at: AT }));
  return Object.assign(given('original', { hands }), { perspectives: foldPerspectives(opening), events: opening });
}

const findings = (log, type, dispute, noted = []) =>
  weighEvidence(log, { seat: 0, seq: log.length, ...dispute }, noted).evidence.filter((found) => found.type === type);

describe('"I Noped in time"', () => {
  const attacked = () =>
    dealt([['attack'], ['nope', 'nope'], ['nope']])
      .seat(0)
      .plays('attack');
  const nopeAt = (table, seat, ms) =>
    table.run({ type: 'move', at: AT + ms, seat, prompt: 2, move: { type: 'nope' }, by: 'player' });

  function answer(table, ms, code = 'stale-prompt') {
    const noted = { seat: 1, prompt: 2, move: { type: 'nope' }, code, receivedAt: AT + ms };
    return findings(table.events, 'refusal', { seat: 1 }, [noted])[0];
  }

  it('was late if it came after the deadline and the clock had moved', () => {
    expect(answer(attacked().timeOut(), 4250)).toMatchObject({
      cause: 'late',
      deadline: AT + 4000,
      closedBy: { seq: 9, by: 'clock', seat: 1 },
      sentence:
        'The "nope" of Bo (seat 1) arrived 250 ms after the deadline, and the clock had closed the prompt at event 9: it was late.',
    });
  });

  it("is the server's fault if it came before the deadline and the clock still won", () => {
    expect(answer(attacked().timeOut(), 3999).cause).toBe('delayed');
  });

  it("was beaten if another seat's Nope came first", () => {
    expect(answer(nopeAt(attacked(), 2, 1000), 1040)).toMatchObject({
      cause: 'beaten',
      sentence:
        'The "nope" of Bo (seat 1) arrived 2960 ms before the deadline and 40 ms after the move of Cy (seat 2) at event 9: it was beaten.',
    });
  });

  it('was a double click if the seat had answered itself, whether or not the window was still open', () => {
    expect(answer(nopeAt(attacked(), 1, 1000), 1090).cause).toBe('double-click');
    expect(answer(attacked().seat(1).passes(), 90).cause).toBe('double-click');
  });

  it('lost to a bot if the seat was away', () => {
    const table = attacked().run({ type: 'leave', seat: 1 }).timeOut();

    expect(answer(table, 100).cause).toBe('bot-first');
  });

  it('was no race at all if the rules refused it, though the seat answered later', () => {
    expect(answer(attacked().allPass(), 100, 'card-not-held')).toMatchObject({ cause: 'illegal', closedBy: null });
  });

  it('is held to the deadline as an outage extended it', () => {
    const table = attacked()
      .run({ type: 'extend', at: AT + 60_000 })
      .timeOut();

    expect(answer(table, 64_010)).toMatchObject({ cause: 'late', deadline: AT + 64_000 });
  });

  it("has no answer in other seats' refused moves", () => {
    const noted = { seat: 1, prompt: 2, move: { type: 'nope' }, code: 'stale-prompt', receivedAt: AT };

    expect(findings(attacked().events, 'no-refusal', { seat: 2 }, [noted])).toHaveLength(1);
  });
});

describe('"The shuffle was rigged"', () => {
  const log = fixtureLog('original');
  const [deal, shuffle] = ['dealt', 'shuffled'].map((type) => log.find((event) => event.type === type));

  it('is answered with the last shuffle by that step, or the deal, made again', () => {
    expect(findings(log, 'shuffle', { seq: shuffle.seq - 1 })).toMatchObject([
      { seq: deal.seq, deal: true, agrees: true },
    ]);
    expect(findings(log, 'shuffle', { seq: shuffle.seq })).toMatchObject([
      {
        agrees: true,
        commitment: log[0].commitment,
        entropy: [null, 'pão de queijo "fresco"', expect.any(String)],
        recomputed: shuffle.drawPile,
      },
    ]);
  });

  it('is borne out where the log holds another order', () => {
    const rigged = forged(log.slice(0, shuffle.seq), shuffle, { drawPile: shuffle.drawPile.toReversed() });

    expect(findings(rigged, 'shuffle')).toMatchObject([{ agrees: false, recomputed: shuffle.drawPile }]);
  });

  it('owns up to a match in which no player added entropy', () => {
    expect(findings(dealt([[], [], []]).events, 'shuffle')[0].sentence).toContain('could have picked that seed');
  });
});

describe('"They knew where the kitten was"', () => {
  const peeked = () =>
    dealt([['see-the-future'], ['shuffle', 'defuse'], []])
      .seat(0)
      .plays('see-the-future')
      .allPass();
  const sentences = (table) => findings(table.events, 'knowledge').map(({ sentence }) => sentence);

  it('names the event that showed it, and follows the kitten as cards are drawn', () => {
    expect(sentences(peeked().seat(0).draws()).slice(0, 2)).toEqual([
      'By event 14, Ada (seat 0) rightly knew of a kitten as card 1 from the top, through event 10.',
      'By event 14, Bo (seat 1) had been shown no card that was in the draw pile.',
    ]);
  });

  it('credits whoever hid it, while the others lose their certainty', () => {
    const [ada, bo] = sentences(peeked().seat(0).draws().seat(1).draws().seat(1).defuses().seat(1).hides(2));

    expect(ada).toContain('had seen cards of the pile, through event 10, but could no longer be sure');
    expect(bo).toContain('rightly knew of a kitten as card 3 from the top, through event 19');
  });

  it('forgets what was seen before a shuffle', () => {
    const table = peeked().seat(0).draws().seat(1).plays('shuffle').allPass();

    expect(findings(table.events, 'knowledge')[0]).toMatchObject({ known: [], through: [] });
  });
});

describe('"I never played that"', () => {
  const safe = () => dealt([[], [], []], [...Array(9).fill('skip'), KITTEN, KITTEN]);
  const mover = (table) => findings(table.events, 'mover')[0];

  it("tells the player's own move from the clock's", () => {
    expect(mover(safe().seat(0).draws())).toMatchObject({ seq: 7, by: 'player', why: 'sent' });
    expect(mover(safe().timeOut()).sentence).toBe(
      'The "draw" of Ada (seat 0) at event 7 was made by the clock, 0 ms after the deadline had passed.',
    );
  });

  it('says since when, and why, a bot had the seat', () => {
    const round = (table) => table.timeOut().seat(1).draws().seat(2).draws();

    expect(mover(safe().run({ type: 'leave', seat: 0 }).timeOut())).toMatchObject({ why: 'left', awaySince: 7 });
    expect(mover(round(round(safe())).timeOut())).toMatchObject({ by: 'bot', why: 'timeouts', awaySince: 17 });
  });

  it("gives the seat's own last move beside that of the step", () => {
    expect(findings(safe().seat(0).draws().seat(1).draws().events, 'mover').map(({ seat }) => seat)).toEqual([0, 1]);
  });
});

it.each(EDITION_IDS)('steps all through the %s log have well-formed evidence', (edition) => {
  const log = fixtureLog(edition);
  for (const seq of [1, 4, 50, 100, 150, log.length]) {
    const { evidence } = weighEvidence(log, { seat: 1, seq }, []);

    expect(evidence.map((finding) => findingSchema.parse(finding))).toEqual(evidence);
    expect(evidence.find(({ type }) => type === 'shuffle').agrees).toBe(true);
  }
});
