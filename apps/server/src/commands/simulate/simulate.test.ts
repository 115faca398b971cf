import { spawnSync } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { readLog, verifyLog } from '@ninelives/engine';
import { EDITION_IDS } from '@ninelives/events';
import { afterAll, describe, expect, it } from 'vitest';
import { BUILT_CLI } from '../../../test/server-process.ts';

const folder = mkdtempSync(join(tmpdir(), 'ninelives-simulate-'));
afterAll(() => rmSync(folder, { recursive: true }));

const simulate = (flags) =>
  spawnSync(process.execPath, [BUILT_CLI, 'simulate', ...flags.split(' ')], { cwd: folder, encoding: 'utf8' });
const logsIn = (name) =>
  readdirSync(join(folder, name)).map((file) => [file, readFileSync(join(folder, name, file), 'utf8')]);

describe('ninelives simulate', () => {
  const ZOMBIES = '--edition zombie --seats 3 --matches 4 --json';

  it('names every edition in its help', () => {
    const [, listed] = /--edition <edition>(.*?)\(default/s.exec(simulate('--help').stdout);

    expect(listed.trim().split(/,\s+|\s+or\s+/)).toEqual(EDITION_IDS);
  });

  it('writes one sound log for each match, and counts their winners', () => {
    const { key, bySeat } = JSON.parse(simulate(`${ZOMBIES} --seed a --out new/folder`).stdout);
    const logs = logsIn('new/folder').map(([, text]) => readLog(Buffer.from(text)));
    const winners = logs.map(({ events }) => events.at(-2).seat);

    expect(logs.map((log) => verifyLog(log, { key }).sound)).toEqual([true, true, true, true]);
    expect(bySeat.map(({ wins }) => wins)).toEqual(
      [0, 1, 2].map((seat) => winners.filter((won) => won === seat).length),
    );
  });

  it('gives the same bytes for the same seed, and other matches beside them for another', () => {
    const first = simulate(`${ZOMBIES} --seed b --out first`);
    const second = simulate(`${ZOMBIES} --seed b --out second`);

    expect(second.stdout).toBe(first.stdout);
    expect(logsIn('second')).toEqual(logsIn('first'));

    simulate(`${ZOMBIES} --seed c --out second`);
    expect(new Set(logsIn('second').map(([, text]) => JSON.parse(text.split('\n')[0]).seed)).size).toBe(8);
  });

  it('takes a level for each seat, and reports by seat and by level', () => {
    const { status, stdout } = simulate('--levels hard,Easy,easy --matches 6');

    expect(status).toBe(0);
    expect(stdout).toContain('6 matches of original, 3 seats');
    expect(stdout).toMatch(/seat 0, hard +\d +[\d.]+% +\([\d.]+% to [\d.]+%\)/);
    expect(stdout).toMatch(/easy, 2 seats +\d/);
  });

  it('plays packs and the house rules of a file, and gives their logs names of their own', () => {
    const PARTY = '--edition party --seats 10 --matches 1 --out party';
    writeFileSync(join(folder, 'rules.json'), '\ufeff{\r\n  "handSize": 4,\r\n  "shortDeck": true\r\n}\r\n');

    const { stdout } = simulate(`${PARTY} --packs imploding --house-rules rules.json`);
    const log = readLog(Buffer.from(logsIn('party')[0][1]));
    simulate(PARTY);

    expect(stdout).toContain('1 match of party with imploding and house rules, 10 seats');
    expect(stdout).toContain('plays tenth');
    expect(log.events[0].ruleset).toMatchObject({ packs: ['imploding'], houseRules: { handSize: 4, shortDeck: true } });
    expect(verifyLog(log).sound).toBe(true);
    expect(logsIn('party')).toHaveLength(2);
  });

  it.each([
    ['{"handsize": 4}', '"handsize" is not a field of the house rules; the nearest is "handSize"'],
    ['{"handSize": 11}', 'handSize: must be a whole number from 1 to 10'],
    ['{"shortDeck": "yes"}', 'shortDeck: give true or false, not "yes"'],
    ['{"deck": {"atack": 2}}', '"atack" is not a card; the nearest is "attack"'],
    ['{"deck": {"exploding-kitten": 1}}', 'Take "exploding-kitten" out of the deck.'],
    ['{"handSize": 4, "handSize": 5}', '"handSize" is given twice'],
    ['[]', 'an object of house rules'],
  ])('turns away the house rules %s', (text, message) => {
    writeFileSync(join(folder, 'bad.json'), text);

    const result = simulate('--house-rules bad.json');

    expect(result).toMatchObject({ status: 2, stdout: '', stderr: expect.stringContaining(message) });
  });

  it.each([
    ['--edition zombi', `There is no edition "zombi". Choose from ${EDITION_IDS.join(', ')}.`],
    ['--levels hard,best', 'There is no level "best"'],
    ['--seats 3 --levels hard,easy', '--levels names 2 levels for 3 seats'],
    ['--seats 6', 'These rules seat at most 5, not 6.'],
    ['--edition party --seats 11', 'Give a whole number from 2 to 10.'],
    ['--packs exploding', 'There is no pack "exploding". Choose from imploding.'],
    ['--edition zombie --packs imploding', 'The imploding pack goes with party or original-2025, not with zombie.'],
    ['--house-rules missing.json', 'missing.json: there is no such file'],
    ['--matches 0', 'Give a whole number from 1'],
    ['--out a-file', 'Cannot write logs to "a-file"'],
  ])('turns away %s', (flags, message) => {
    writeFileSync(join(folder, 'a-file'), 'kept');

    expect(simulate(flags)).toMatchObject({ status: 2, stdout: '', stderr: expect.stringContaining(message) });
  });
});
