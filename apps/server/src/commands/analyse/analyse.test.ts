import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { kittenOdds, reviewOf } from '@ninelives/engine';
import { toJsonLines } from '@ninelives/events';
import { describe, expect, it, onTestFinished } from 'vitest';
import { thrownMatch } from '../../../../../packages/engine/test/coached-match.ts';
import { BUILT_CLI } from '../../../test/server-process.ts';

const { log, blunder } = thrownMatch();

const analyse = (flags, input = toJsonLines(log)) =>
  spawnSync(process.execPath, [BUILT_CLI, 'analyse', '-', ...flags], { input, encoding: 'utf8' });

describe('ninelives analyse', () => {
  it("opens with the first player's summary, and gives each fault its better move and the reason", () => {
    const { status, stdout } = analyse(['--effort', '5']);

    expect(status).toBe(0);
    expect(stdout).toMatch(/reviewed for Ana in seat 0, from what that seat knew\.\n\nAccuracy \d+%: .*blunder \d/);
    expect(stdout).toMatch(
      new RegExp(`\n +${blunder} +blunder, .*\n +Staying alive was better. Zombie Kitten was in the hand`),
    );
    expect(stdout).toMatch(/% ±\d+ to 0% \(luck 0, own choices -\d+, rivals' moves 0\)/);
    expect(stdout).toMatch(/\n +5 +10% +\d+% ±\d+ +\d+% ±\d+ +\d+\n/);
  });

  it('prints as JSON what the engine works out, with the fields of release 0.1.0', () => {
    const standpoint = { seat: 0, truth: false };
    const { chances, decisions, steps, summary } = [...reviewOf(log, standpoint, 0.01)].at(-1);
    const printed = JSON.parse(analyse(['--seat', '0', '--effort', '1', '--json']).stdout);
    const estimate = { value: expect.any(Number), margin: expect.any(Number) };

    expect(printed).toMatchObject({
      match: 'test',
      ...standpoint,
      odds: kittenOdds(log, standpoint),
      chances,
      decisions,
      steps,
      summary,
    });
    expect(printed.turningPoints.at(-1)).toMatchObject({
      seq: blunder,
      mover: 0,
      by: 'player',
      story: [{ key: 'deed.explode', who: 0 }],
      before: estimate,
      after: estimate,
      luck: 0,
      choice: expect.any(Number),
      better: { move: { type: 'defuse' }, phrase: { key: 'advice.defuse' }, gain: estimate },
    });
  });

  it("finds a player's habit in several logs, and counts a match that is given twice once", () => {
    const folder = mkdtempSync(join(tmpdir(), 'ninelives-habits-'));
    onTestFinished(() => rmSync(folder, { recursive: true }));
    const files = ['first', 'second', 'second'].map((match, index) => {
      const file = join(folder, `${index}.jsonl`);
      writeFileSync(file, toJsonLines(thrownMatch(match).log));
      return file;
    });
    const { stdout } = analyse([...files, '--effort', '5']);

    expect(stdout).toMatch(/^Ana made \d+ decisions in 3 matches/);
    expect(stdout).toMatch(/\n\nExploding with a saver in hand: 3 times in 3 matches, costing \d+\.\d points a match/);
    expect(analyse([...files, '--player', 'Bo'])).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('Bo finished none'),
    });
  });

  it('exits with 1 on an unsound log, and analyses nothing', () => {
    const forged = toJsonLines(log.with(1, { ...log[1], name: 'Eve' }));

    expect(analyse([], forged)).toMatchObject({ status: 1, stdout: '', stderr: expect.stringContaining('event 2') });
  });

  it('exits with 2 on a seat that is not there, or on what is no log', () => {
    expect(analyse(['--seat', '2'])).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('the match has 2 seats'),
    });
    expect(analyse([], 'hello')).toMatchObject({ status: 2, stderr: expect.stringContaining('standard input') });
  });
});
