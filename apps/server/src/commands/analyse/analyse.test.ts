import { spawnSync } from 'node:child_process';
import { kittenOdds, reviewOf } from '@ninelives/engine';
import { toJsonLines } from '@ninelives/events';
import { describe, expect, it } from 'vitest';
import { thrownMatch } from '../../../../../packages/engine/test/coached-match.ts';
import { BUILT_CLI } from '../../../test/server-process.ts';

const { log } = thrownMatch();

const analyse = (flags, input = toJsonLines(log)) =>
  spawnSync(process.execPath, [BUILT_CLI, 'analyse', '-', ...flags], { input, encoding: 'utf8' });

describe('ninelives analyse', () => {
  it("tells the first player's chances and turning points, with the better move", () => {
    const { status, stdout } = analyse(['--effort', '5']);

    expect(status).toBe(0);
    expect(stdout).toContain('reviewed for Ana in seat 0, from what that seat knew.');
    expect(stdout).toMatch(/\n +5 +10% +\d+% ±\d+ +\d+% ±\d+ +\d+\n/);
    expect(stdout).toMatch(
      /Ana exploded with a way out in hand\.\n +Ana: \d+% ±\d+ to 0% \(luck .+, choice -\d+\)\n +Staying alive was better/,
    );
  });

  it('prints as JSON just what the engine works out', () => {
    const standpoint = { seat: 1, truth: true };
    const { chances, turningPoints } = [...reviewOf(log, standpoint, 0.01)].at(-1);
    const expected = { match: 'test', ...standpoint, odds: kittenOdds(log, standpoint), chances, turningPoints };

    expect(JSON.parse(analyse(['--seat', '1', '--truth', '--effort', '1', '--json']).stdout)).toEqual(expected);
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
