// Asks the evidence as a player would: by pointing at an action, through each of its events in turn.
import { ENGLISH_VERDICTS, inEnglish, KITTEN } from '@ninelives/events';
import { expect } from 'vitest';
import { create } from '../src/rules/creation.ts';
import { foldPerspectives } from '../src/secrecy/perspectives.ts';
import { actionAt, actionsOf } from '../src/story/actions.ts';
import { weighEvidence } from '../src/verification/evidence/evidence.ts';
import { Table } from './given.ts';

export const AT = 1_000_000;
const CLOCK = { turnMs: 30_000, nopeMs: 4000, botMs: 0 };

/** Ada, Bo and Cy at a table that was dealt as written, in events 1 to 6. Ada is to move. */
export function dealt(hands, drawPile = ['skip', KITTEN, 'favor', 'tacocat', KITTEN], edition = 'original') {
  const settings = { match: 'm', edition, seats: 3, clock: CLOCK, visibility: 'public', host: null };
  const opening = [
    create({ ...settings, at: AT, seed: '9'.repeat(64) }),
    ...['Ada', 'Bo', 'Cy'].map((name, seat) => ({ type: 'joined', seat, name, player: name })),
    { type: 'dealt', hands, drawPile, turn: 0 },
    { type: 'asked', prompt: 1, kind: 'turn', seats: [0], deadline: AT + CLOCK.turnMs },
  ].map((fact, index) => ({ ...fact, seq: index + 1, at: AT }));
  return Object.assign(new Table(foldPerspectives(opening)), { events: opening });
}

export const inWords = (remark) => inEnglish(ENGLISH_VERDICTS, remark);

/** The judgement on a claim about the events `from` to `to`, which must be the same whichever of them is disputed. */
export function disputeEach(log, { from, to }, seat, claim, outside = {}) {
  const judge = (seq) => weighEvidence(log, { seat, seq, claim }, { refusals: [], ...outside }).judgements[0];
  const judgement = judge(from);
  for (let seq = from + 1; seq <= to; seq++) expect(judge(seq), `event ${seq}`).toEqual(judgement);
  return {
    ...judgement,
    sentence: inWords(judgement.verdict),
    figures: judgement.findings.map(({ figures }) => figures),
  };
}

/** Disputes the last action of a table, or the last that holds an event of type `at`. */
export function dispute({ events }, seat, claim, { at, ...outside } = {}) {
  const { seq } = events.findLast(({ type }) => at === undefined || type === at);
  return disputeEach(events, actionAt(actionsOf(events), seq), seat, claim, outside);
}
