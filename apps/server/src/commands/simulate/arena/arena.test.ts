import { spawnSync } from 'node:child_process';
import { copyFileSync, mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { readLog, redact, verifyLog } from '@ninelives/engine';
import { serverFrameSchema } from '@ninelives/events';
import { afterAll, describe, expect, it } from 'vitest';
import { BUILT_CLI } from '../../../../test/server-process.ts';
import { describeNeeding } from '../../../../test/suites.ts';

const folder = mkdtempSync(join(tmpdir(), 'ninelives-arena-'));
copyFileSync('apps/server/test/fixtures/arena-program.mjs', join(folder, 'program.mjs'));
copyFileSync('examples/bot.py', join(folder, 'bot.py'));
afterAll(() => rmSync(folder, { recursive: true }));

const command = (manner) => `"${process.execPath}" program.mjs ${manner}`;

/** No honest program runs out of time, however slow the machine. */
function simulate(programs, flags, ...more) {
  const words = [...programs.flatMap((program) => ['--program', program]), '--move-ms', '600000', ...flags.split(' ')];
  const ran = spawnSync(process.execPath, [BUILT_CLI, 'simulate', ...words, ...more], {
    cwd: folder,
    encoding: 'utf8',
  });
  return { ...ran, programs: flags.includes('--json') && JSON.parse(ran.stdout).programs };
}

const logsIn = (name) =>
  readdirSync(join(folder, name)).map((file) => readLog(readFileSync(join(folder, name, file))).events);
const eventIn = (log, type) => log.find((event) => event.type === type);
const seatOfProgram = (log) => log.find(({ name }) => name?.startsWith('Program')).seat;

describe('the arena', () => {
  it('plays each deal from every seat with the same cards, and counts the wins that the logs show', () => {
    const flags = '--edition zombie --levels easy,hard --matches 8 --json --out paired';
    const { programs, stderr } = simulate([command('plain'), command('once')], flags);
    const logs = logsIn('paired');

    const files = readdirSync(join(folder, 'paired'));
    expect(spawnSync(process.execPath, [BUILT_CLI, 'verify', ...files], { cwd: join(folder, 'paired') }).status).toBe(
      0,
    );
    expect(logs.map(seatOfProgram).join('')).toBe('012'.repeat(6));
    expect(logs[1].filter(({ type }) => type === 'joined').map(({ level }) => level)).toEqual([
      'hard',
      undefined,
      'easy',
    ]);
    const deals = logs.map((log) =>
      JSON.stringify(['hands', 'drawPile', 'turn'].map((part) => eventIn(log, 'dealt')[part])),
    );
    expect(deals.map((deal) => deals.indexOf(deal))).toEqual([0, 6, 12].flatMap((first) => Array(6).fill(first)));
    const won = logs.filter((log) => eventIn(log, 'won').seat === seatOfProgram(log)).length;
    // The second exits after each match, and otherwise plays as the first does.
    expect(programs).toMatchObject(Array(2).fill({ matches: 9, wins: won / 2, forfeits: 0 }));
    expect(programs[1].lead.mean).toBe(0);
    expect(stderr).not.toContain('forfeit');
  });

  it('sends the socket’s frames, with only what the seat may see, and no deal twice to one process', () => {
    simulate([command('spy')], '--matches 4 --out spied');
    const logs = new Map(logsIn('spied').map((log) => [log[0].match, log]));
    const seen = readdirSync(folder)
      .filter((file) => file.startsWith('seen-'))
      .map((file) => readFileSync(join(folder, file), 'utf8').trimEnd().split('\n').map(JSON.parse));

    expect(seen).toHaveLength(2);
    for (const frames of seen) {
      expect(frames.map((frame) => serverFrameSchema.parse(frame))).toEqual(frames);
      const ends = frames.filter(({ view }) => view?.status === 'finished').map(({ view }) => view);
      expect(new Set(ends.map(({ commitment }) => commitment)).size).toBe(2);
      expect(frames.flatMap(({ events = [] }) => events)).toEqual(
        ends.flatMap(({ id, seat }) => logs.get(id).map((event) => redact(event, seat))),
      );
      expect(JSON.stringify(frames)).not.toContain(logs.get(ends[0].id)[0].seed);
    }
  });

  it('finds that a program which never saves itself is the weaker', () => {
    const { stdout } = simulate([command('plain'), command('doomed')], '--matches 60', '--against', command('plain'));

    expect(stdout).toMatch(/A: .*\n {2}won 30 of 60, 50\.0% .*: not told apart from its opponent/);
    expect(stdout).toMatch(/B: .*\n.*: weaker than its opponent\n {2}-\d+\.\d points on A .*: weaker than A/);
  });

  it.each([
    ['crash', 'it exited with code 3'],
    ['chatter', 'it wrote a line that is not JSON: \\u001b[2Jthinking…. Notes belong on standard error.'],
    ['unencoded', "it wrote a line that is not JSON: {'type': 'move'}. JSON has double quotes"],
    ['flood', 'it wrote more than 65536 characters'],
    ['bare', 'it wrote a line that is not a move frame'],
    ['stale', 'it answered prompt 0 when it was asked prompt'],
    ['illegal', 'it made the illegal move {"type":"play","cards":["exploding-kitten"]}'],
  ])('a program that goes wrong (%s) loses that match alone, and is told why', (manner, message) => {
    const { programs, stderr, status } = simulate(
      [command(manner)],
      `--levels easy --matches 6 --json --out ${manner}`,
    );
    const logs = logsIn(manner);

    expect(logs.map((log) => Boolean(eventIn(log, 'departed')))).toEqual([false, false, true, true, false, false]);
    expect(logs.every((log) => verifyLog(log).sound)).toBe(true);
    const won = logs.filter((log) => !eventIn(log, 'departed') && eventIn(log, 'won').seat === seatOfProgram(log));
    expect([status, programs]).toMatchObject([0, [{ matches: 6, forfeits: 2, wins: won.length }]]);
    expect(stderr).toContain(
      `forfeits ${logs[2][0].match} at event ${eventIn(logs[2], 'departed').seq - 1}: ${message}`,
    );
  });

  it('ends a program that hangs', () => {
    const { programs, stderr } = simulate([command('hang')], '--matches 2 --move-ms 50 --json');

    expect(programs).toMatchObject([{ wins: 0, forfeits: 2 }]);
    expect(stderr).toContain('it gave no answer within');
  });

  it('gives the match to a program whose opponent forfeits, but does not call it the stronger', () => {
    const { programs } = simulate([command('doomed')], '--matches 20 --json', '--against', 'echo nonsense');

    expect(programs).toMatchObject([{ wins: 20, forfeits: 0, opponentForfeits: 20 }]);
    expect(programs[0].winRate.verdict).toBe('rests-on-forfeits');
  });

  it.each([
    [['./no-such-program'], '--matches 2', 'Cannot start "./no-such-program"'],
    [[' '], '--matches 2', 'Give a command'],
    [['a'], '--seats 4 --levels easy,hard', '2 opponents for 4 seats'],
    [['a'], '--against b --levels hard', 'cannot be used with'],
    [[], '--against b', 'needs --program'],
  ])('refuses %j with %s', (programs, flags, message) => {
    expect(simulate(programs, flags)).toMatchObject({
      status: 2,
      stdout: '',
      stderr: expect.stringContaining(message),
    });
  });
});

describeNeeding(spawnSync('python3', ['--version']).status === 0, 'needs python3.', 'the Python example', () => {
  it.each([
    '--edition original --levels hard',
    '--edition zombie --seats 4',
    '--edition party --packs imploding --seats 5',
  ])('plays %s with no forfeit', (flags) => {
    const { programs } = simulate(['python3 -I -S bot.py'], `${flags} --matches 20 --json`);

    expect(programs).toMatchObject([{ matches: 20, forfeits: 0 }]);
  });
});
