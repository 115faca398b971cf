import { gzipSync } from 'node:zlib';
import { matchOfSeries, sealedBotMatch } from '@ninelives/engine';
import { signReceipt, toJsonLines } from '@ninelives/events';
import { describe, expect, it } from 'vitest';
import { fixtureLog, forged, SERVER, STRANGER, sealed } from '../../../../../packages/engine/test/forgery.ts';
import { useCommand } from '../../../test/log-files.ts';

const log = fixtureLog('zombie');
const receipt = signReceipt(log[0].match, log[30], SERVER);
const won = log.at(-2);

const files = {
  good: toJsonLines(log),
  stolen: toJsonLines(forged(log, won, { seat: (won.seat + 1) % 4 })),
  rewritten: toJsonLines(forged(log, log[0], { host: null })),
  other: toJsonLines(fixtureLog('original')),
  junk: 'Not Found',
  receipt: JSON.stringify(receipt),
  'false-receipt': JSON.stringify({ ...receipt, seq: 30 }),
};

describe('ninelives verify', () => {
  const run = useCommand('verify');
  const verify = (...args) => run(args, { files });

  it('passes a sound log from standard input, and says that its signer is unchecked', () => {
    const { status, stdout } = run(['-'], { input: gzipSync(files.good) });

    expect(status).toBe(0);
    expect(stdout).toMatch(/^standard input: sound\. .* The signer is unchecked/);
  });

  it('reports every file, and an unsound one outranks an unreadable one', () => {
    const { status, stdout, stderr } = verify('junk', 'stolen', 'missing', 'good', '--json');

    expect(status).toBe(1);
    expect(stdout.trim().split('\n').map(JSON.parse)).toMatchObject([
      { file: 'junk', sound: false, code: 'unreadable' },
      { file: 'stolen', sound: false, seq: won.seq, line: won.seq, reason: expect.stringContaining('expected seat') },
      { file: 'missing', sound: false, code: 'unreadable' },
      { file: 'good', sound: true, signerChecked: false },
    ]);
    expect(stderr).toBe(
      'ninelives: junk: line 1: expected an event but found "Not Found"\nninelives: missing: there is no such file\n',
    );
    expect(verify('good', 'junk').status).toBe(2);
  });

  it('pins the signer with --key', () => {
    expect(verify('good', '--key', SERVER.key.toUpperCase())).toMatchObject({
      status: 0,
      stdout: expect.stringMatching(/sealed by the given key\.\n$/),
    });
    expect(verify('good', '--key', STRANGER.key).status).toBe(1);
  });

  it('blames both of two histories that one key has sealed, at the event where they part', () => {
    const twins = { ...files, renamed: toJsonLines(forged(log, log[4], { name: 'Someone else' })) };

    const { status, stdout } = run(['good', 'other', 'renamed', '--json'], { files: twins });

    expect(status).toBe(1);
    expect(stdout.trim().split('\n').map(JSON.parse)).toMatchObject([
      { file: 'good', sound: false, code: 'two-histories', seq: 5, detail: 'the other is in renamed' },
      { file: 'other', sound: true },
      { file: 'renamed', sound: false, code: 'two-histories', seq: 5, detail: 'the other is in good' },
    ]);
  });

  it('blames two matches with one seed, unless both are simulated', () => {
    const simulated = (edition) =>
      sealedBotMatch(matchOfSeries({ edition, levels: ['easy', 'easy'], rotate: false, seed: 's' }, 0), SERVER);
    const [one, two] = ['original', 'zombie'].map(simulated);
    const logs = {
      again: forged(log, log[0], { match: 'again' }),
      one,
      two,
      hosted: forged(two, two[0], { host: 'ada' }),
    };
    const seeded = {
      ...files,
      ...Object.fromEntries(Object.entries(logs).map(([name, events]) => [name, toJsonLines(events)])),
    };

    const { status, stdout } = run(['good', 'again'], { files: seeded });

    expect(status).toBe(1);
    expect(stdout).toContain(
      'good: UNSOUND at event 1. The seed of this match was used for another too: the other is again.',
    );
    expect(run(['one', 'two']).status).toBe(0);
    expect(run(['one', 'hosted']).status).toBe(1);
  });

  it("blames no log for a copy of itself, or for what a stranger's key has sealed", () => {
    const copies = {
      good: files.good,
      copy: gzipSync(files.good),
      history: toJsonLines(sealed(log.with(0, { ...log[0], host: null }), STRANGER)),
    };

    expect(run(Object.keys(copies), { files: copies }).status).toBe(0);
  });

  it('holds the logs of its match against a receipt', () => {
    const { status, stdout } = verify('good', 'other', 'rewritten', '--receipt', 'receipt');

    expect(status).toBe(1);
    expect(stdout.split('\n')).toEqual([
      expect.stringContaining('It still holds what the receipt signs.'),
      expect.stringMatching(/^other: sound(?!.*receipt)/),
      expect.stringContaining('UNSOUND at event 31 (line 31). The log no longer holds what the server signed'),
      '',
    ]);
  });

  it('checks the log and the receipt of a case file, and says that it checks no more of it', () => {
    const input = JSON.stringify({ dispute: { seq: 9 }, receipts: [receipt], events: log });

    expect(run(['-'], { input }).stdout).toContain(
      "receipt signs. The case's evidence and rulings are outside the seal",
    );
  });

  it('takes a false receipt, or one for no given log, as bad input', () => {
    expect(verify('good', '--receipt', 'false-receipt')).toMatchObject({ status: 2, stdout: '' });
    expect(verify('other', '--receipt', 'receipt').status).toBe(2);
  });

  it('prints no control code from a log or from its name', () => {
    const hostile = { '\u009b2J': toJsonLines(log.with(5, { ...log[5], '\x1b]0;x\x07\u009b': 1 })) };

    for (const flags of [[], ['--json']]) {
      const { status, stdout } = run(['\u009b2J', ...flags], { files: hostile });
      expect(status).toBe(1);
      expect(stdout).toMatch(/^\P{Cc}+\n$/u);
    }
  });
});
