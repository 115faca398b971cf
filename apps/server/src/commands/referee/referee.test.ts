import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { describe, expect, it } from 'vitest';
import { BUILT_CLI } from '../../../test/server-process.ts';

const FIXTURE = fileURLToPath(new URL('../../../test/fixtures/referee-cases.json', import.meta.url));
const text = readFileSync(FIXTURE, 'utf8');
const cases = JSON.parse(text);
const expected = cases.map((written) => written.expect);

const referee = (input, file = '-') =>
  spawnSync(process.execPath, [BUILT_CLI, 'referee', file], { input, encoding: 'utf8' });

describe('ninelives referee', () => {
  it('prints, for each move of each case, the position or the refusal', () => {
    const { status, stdout, stderr } = referee('', FIXTURE);

    expect(status).toBe(0);
    expect(stderr).toBe('ninelives: the first malformed move is in case 5: moves[0]: null has no "type"\n');
    expect(JSON.parse(stdout)).toMatchObject(expected);
    expect(JSON.parse(stdout)[0][2]).toEqual({
      position: {
        ...{ hands: [[], ['nope']], drawPile: ['skip', 'exploding-kitten'], discard: ['attack'], dead: [] },
        ...{ turn: 1, direction: 1, owed: 2, attacked: true, prompt: 'turn', asked: [1], winner: null },
      },
    });
  });

  it.each([
    ['as cases', (junk) => `[${junk}]`, 'case 1: edition'],
    ['in one case', (junk) => `[{"moves":[${junk}]}]`, 'case 1 holds more than 100,000 values'],
  ])('refuses 15.9 MB of {} %s with a small heap', (_, wrap, cause) => {
    const input = wrap(`${'{},'.repeat(5_300_000)}{}`);

    const { status, stderr } = spawnSync(process.execPath, ['--max-old-space-size=64', BUILT_CLI, 'referee', '-'], {
      input,
    });

    expect([status, String(stderr)]).toEqual([2, expect.stringContaining(cause)]);
  });

  it('reads a file that Windows saved', () => {
    const saved = Buffer.from(`\ufeff${text.replaceAll('\n', '\r\n')}`, 'utf16le');

    expect(JSON.parse(referee(saved).stdout)).toMatchObject(expected);
  });

  it('prints empty arrays for no cases and for no moves', () => {
    expect(JSON.parse(referee('[]').stdout)).toEqual([]);
    expect(JSON.parse(referee(JSON.stringify([{ ...cases[0], moves: [] }])).stdout)).toEqual([[]]);
  });

  it('shuffles as the seed says', () => {
    const drawPile = ['exploding-kitten', 'skip', 'favor', 'nope', 'attack', 'defuse', 'tacocat'];
    const moves = [{ seat: 0, type: 'play', cards: ['shuffle'] }];
    const shuffles = [1, 1, 2].map((seed) => ({
      edition: 'original',
      position: { hands: [['shuffle'], []], drawPile },
      moves,
      seed,
    }));

    const [first, again, other] = JSON.parse(referee(JSON.stringify(shuffles)).stdout);

    expect(again).toEqual(first);
    expect(other).not.toEqual(first);
  });

  it.each([
    [
      'a misspelt card',
      JSON.stringify([
        cases[0],
        { ...cases[0], title: 'Mine\u009b', position: { hands: [['atack'], []], drawPile: [] } },
      ]),
      'case 2 ("Mine\\u009b"): position.hands[0][0]: "atack" is not a card of original; the nearest is "attack"',
    ],
    ['broken JSON', '[\n{"edition": original}]', 'line 2: expected a JSON value but found "original}]"'],
    ['a field given twice', '[{"moves": [], "moves": []}]', 'case 1 repeats the field "moves"'],
    ['a case outside an array', '{}', 'line 1: expected an array of cases but found "{}"'],
    ['an empty file', '', 'the file is empty'],
  ])('exits with 2, one line and no output for %s', (_, input, message) => {
    expect(referee(input)).toMatchObject({ status: 2, stdout: '', stderr: `ninelives: standard input: ${message}\n` });
  });
});
