import { describe, expect, it } from 'vitest';
import { coachedMatch } from '../../test/coached-match.ts';
import { created, randomFrom, randomMatch } from '../../test/random-match.ts';
import { botMove } from '../bots/bot.ts';
import { seedFromText } from '../chance/random.ts';
import { redact } from '../secrecy/redact.ts';
import { resumableSeq } from './resuming.ts';
import { WhatIfMatch } from './what-if.ts';

const settingsFor = (changes) => ({ seat: 0, truth: false, level: 'medium', seed: seedFromText('again'), ...changes });

/** The events that the player is shown, up to the end. */
function playOn(log, changes) {
  const settings = settingsFor(changes);
  const match = new WhatIfMatch(log, settings);
  const random = randomFrom('player');
  const shown = [];
  while (match.game.prompt) {
    const ownMove = () => match.move(botMove(match.game, settings.seat, 'easy', random), match.game.prompt.id);
    shown.push(...(match.awaitsBot ? match.moveBot() : ownMove()).events);
  }
  return shown;
}

it('a what-if can be played to its end from every kind of step, by any seat', () => {
  const settings = { edition: 'zombie-en', seats: 4, seed: 'what if' };
  const log = [created(settings), ...[...randomMatch(settings)].flatMap(({ events }) => events)];
  const lastOfEachKind = new Map(log.map(({ type, kind, seq }) => [`${type} ${kind}`, seq]));

  expect(lastOfEachKind.size).toBeGreaterThan(20);
  for (const seq of lastOfEachKind.values()) {
    const shown = playOn(log, { seq, seat: seq % 4, truth: seq % 3 === 0 });

    expect(shown[0].seq).toBe(resumableSeq(log, seq) + 1);
    expect(shown.at(-1).type).toBe('won');
    expect(shown).toEqual(shown.map((event) => redact(event, seq % 4)));
  }
});

describe('from a draw', () => {
  const { log } = coachedMatch({ seats: 3 });
  const draw = log.find(({ type, seat }) => type === 'drew' && seat === 0);
  const seq = draw.seq - 1;

  function cardDrawn(changes) {
    const match = new WhatIfMatch(log, settingsFor({ seq, ...changes }));
    return match.move({ type: 'draw' }, match.game.prompt.id).events[0].card;
  }
  const cardsDrawn = (truth) => new Set([...'abcdefgh'].map((text) => cardDrawn({ truth, seed: seedFromText(text) })));

  it('the cards as they lay give the same card, and cards dealt again give others', () => {
    expect(cardsDrawn(true)).toEqual(new Set([draw.card]));
    expect(cardsDrawn(false).size).toBeGreaterThan(2);
  });

  it('cards dealt again owe nothing to the hidden ones', () => {
    const sent = log.map((event) => redact(event, 0));

    expect(playOn(sent, { seq })).toEqual(playOn(log, { seq }));
  });

  it('a wrong move is refused and changes nothing', () => {
    const match = new WhatIfMatch(log, settingsFor({ seq }));
    const { game } = match;

    expect(match.move({ type: 'nope' }, game.prompt.id).code).toBe('wrong-move');
    expect(match.game).toBe(game);
  });

  it('a seat that is not there, or a match with no move, is an error', () => {
    expect(() => new WhatIfMatch(log, settingsFor({ seq, seat: 3 }))).toThrow('There is no seat 3.');
    expect(() => new WhatIfMatch(log.slice(0, 3), settingsFor({ seq }))).toThrow('no move to play on from');
  });
});
