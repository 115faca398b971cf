import { fold, foldPerspectives, positionOf, redact, viewOf } from '@ninelives/engine';
import { EDITION_IDS, toJsonLines } from '@ninelives/events';
import { describe, expect, it } from 'vitest';
import { fixtureLog, forged } from '../../../../../packages/engine/test/forgery.ts';
import { useCommand } from '../../../test/log-files.ts';
import { sentenceOf } from './sentences.ts';

const log = fixtureLog('original');

describe('ninelives replay', () => {
  const run = useCommand('replay');
  const replay = (events, ...flags) => run(['-', ...flags], { input: toJsonLines(events) });

  it('tells every event, and says which moves the clock or a stand-in made', () => {
    const { status, stdout } = replay(log);

    expect(status).toBe(0);
    expect(stdout.trimEnd().split('\n')).toHaveLength(log.length);
    expect(stdout).toContain(`${fold(log).seats[log.at(-2).seat].name} wins.`);
    expect(stdout).toMatch(/draws .* \(by the clock\)\./);
    expect(stdout).toContain('(by a bot).');
  });

  it('indents what follows from an action under its first event', () => {
    const [play, shuffle] = ['played', 'shuffled'].map((type) => log.find((event) => event.type === type));
    const lines = replay(log).stdout.split('\n');

    expect(lines[play.seq - 1]).toMatch(/^ *\d+ {2}\S+ plays /);
    expect(lines[shuffle.seq - 1]).toMatch(/^ *\d+ {4}The pile is shuffled/);
  });

  it("tells a seat none of the others' cards", () => {
    const { seq } = log.find(({ type }) => type === 'dealt');
    const { stdout } = replay(log, '--seat', '1', '--at', `${seq}`);

    expect(stdout).toMatch(/Mochi gets 8 cards\. João gets Defuse, /);
    expect(stdout).toContain('Draw pile, from the top: 30 cards');
  });

  it("gives the position at a step as JSON, or a seat's view", () => {
    const past = foldPerspectives(log.slice(0, 90));

    expect(JSON.parse(replay(log, '--json', '--at', '90').stdout)).toEqual(positionOf(past.game));
    expect(JSON.parse(replay(log, '--json', '--at', '90', '--seat', '0').stdout)).toEqual(viewOf(past.seats[0], 0));
  });

  it('refuses a step or a seat that the match does not have', () => {
    expect(replay(log, '--at', '999')).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('ends at event 248'),
    });
    expect(replay(log, '--seat', '3')).toMatchObject({ status: 2, stderr: expect.stringContaining('has 3 seats') });
  });

  it('tells an unsound log as far as it can have happened, and then says what is wrong', () => {
    const play = log.find(({ type }) => type === 'played');
    const { status, stdout, stderr } = replay(forged(log, play, { cards: ['clone'] }));

    expect(status).toBe(1);
    expect(stdout.trimEnd().split('\n')).toHaveLength(play.seq - 1);
    expect(stderr).toContain(`UNSOUND at event ${play.seq}`);
  });

  it('escapes the control codes in a name', () => {
    expect(replay(forged(log, log[1], { name: '\x1b[2J\n\u202e' })).stdout).toContain('\\u001b[2J\\u000a\\u202e takes');
  });
});

it.each(EDITION_IDS)('every event of the %s log has a whole sentence, also as a spectator saw it', (edition) => {
  const events = fixtureLog(edition);
  const game = fold(events);
  const sentences = events.flatMap((event) => [event, redact(event, null)].map((told) => sentenceOf(told, game)));

  expect(sentences.filter((sentence) => /undefined|null|\[object|\{\{| {2}/.test(sentence))).toEqual([]);
});
