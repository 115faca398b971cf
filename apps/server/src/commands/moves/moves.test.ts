import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { create, decide, fold, legalMoves, seedFromText } from '@ninelives/engine';
import { chainEvents, chainOf, DEFAULT_CLOCK, toJsonLines } from '@ninelives/events';
import { afterAll, describe, expect, it } from 'vitest';
import { BUILT_CLI } from '../../../test/server-process.ts';
import { signerOf } from '../simulate/log-keeper.ts';

const folder = mkdtempSync(join(tmpdir(), 'ninelives-moves-'));
afterAll(() => rmSync(folder, { recursive: true }));

/** A match in which each move takes 1.5 seconds, with what was true before each, noted as it is played. */
function played(match, names = ['Ann', 'Bob']) {
  const seed = seedFromText(match);
  const table = { edition: 'original', seats: 2, clock: DEFAULT_CLOCK, visibility: 'public', host: null };
  const events = [create({ ...table, match, seed, at: 0 })];
  let game = fold(events);
  const run = (command) => {
    const outcome = decide(game, command);
    events.push(...outcome.events);
    game = outcome.game;
  };
  for (const [seat, name] of names.entries()) run({ type: 'join', at: 0, name, player: `p${seat}` });
  const truth = [];
  while (game.prompt) {
    const [seat] = game.prompt.seats;
    const legal = legalMoves(game, seat);
    const move = legal.find(({ cards }) => cards?.length === 1) ?? legal[0];
    truth.push({
      ...{ match, seq: `${game.seq + 1}`, seat: `${seat}`, player: `p${seat}`, prompt: game.prompt.kind },
      ...{ move: move.type, cards: move.cards?.[0] ?? move.card ?? '', target: `${move.target ?? ''}` },
      ...{ hand: game.hands[seat].toSorted().join(' '), draw_pile: `${game.drawPile.length}`, thought_ms: '1500' },
      drew: move.type === 'draw' ? game.drawPile[0] : '',
    });
    run({ type: 'move', at: game.at + 1500, seat, by: 'player', prompt: game.prompt.id, move });
  }
  const log = chainEvents({ match, link: chainOf(seed), signer: signerOf('test') }, '', events);
  return { log, truth: truth.map((row) => ({ ...row, place: row.seat === `${game.winner}` ? '1' : '2' })) };
}

function moves(files, input) {
  for (const [name, text] of Object.entries(files)) if (text !== null) writeFileSync(join(folder, name), text);
  const ran = spawnSync(process.execPath, [BUILT_CLI, 'moves', ...Object.keys(files)], {
    cwd: folder,
    input,
    encoding: 'utf8',
  });
  const [headings, ...lines] = ran.stdout
    .trimEnd()
    .split('\n')
    .map((line) => line.split(','));
  return { ...ran, rows: lines.map((cells) => Object.fromEntries(headings.map((name, at) => [name, cells[at]]))) };
}

const streamed = (events, summary = {}) => JSON.stringify({ summary, events });

describe('ninelives moves', () => {
  const [first, second] = [played('first'), played('second')];

  it('gives one row for each move of each log, with what was true before it', () => {
    const { rows, status } = moves({
      'a.jsonl': toJsonLines(first.log),
      'b.json': JSON.stringify(second.log, null, 2),
    });

    expect(new Set(first.truth.map(({ move }) => move)).size).toBeGreaterThan(4);
    expect([status, rows]).toMatchObject([0, [...first.truth, ...second.truth]]);
  });

  it('keeps a name as text that a spreadsheet would read as a number or a date', () => {
    const { rows } = moves({ 'names.jsonl': toJsonLines(played('names', ['007', 'May 2']).log) });

    expect(new Set(rows.map(({ name }) => name))).toEqual(new Set(["'007", "'May 2"]));
  });

  it('reads a stream of matches from a pipe, marks a void one, and takes a match only once', () => {
    const lines = [streamed(first.log, { void: true }), '', streamed(second.log), streamed(first.log)];

    const { rows, status } = moves({ '-': null }, `\ufeff${lines.join('\r\n')}`);

    expect([status, rows]).toMatchObject([0, [...first.truth, ...second.truth]]);
    expect([rows[0].outcome, rows.at(-1).outcome]).toEqual(['void', 'counted']);
  });

  const matches = [
    { summary: { void: true }, events: first.log },
    { summary: {}, events: second.log },
  ];
  const lines = (write = (match) => JSON.stringify(match), end = '\n') => matches.map(write).join(end) + end;

  it.each([
    ['gzipped', gzipSync(lines())],
    ['in UTF-16', Buffer.from(`\ufeff${lines(undefined, '\r\n')}`, 'utf16le')],
    ['with sorted keys', lines(({ summary, events }) => JSON.stringify({ events, summary }))],
    ['pretty-printed', lines((match) => JSON.stringify(match, null, 2))],
    ['with old Mac line ends', lines(undefined, '\r')],
  ])('reads a stream that was saved %s', (_, saved) => {
    const { rows, status } = moves({ 'saved.jsonl': saved });

    expect([status, rows]).toMatchObject([0, [...first.truth, ...second.truth]]);
    expect([rows[0].outcome, rows.at(-1).outcome]).toEqual(['void', 'counted']);
  });

  it('says that a gzipped stream is cut short, and calls nothing unsound', () => {
    const { status, stderr } = moves({ 'cut.gz': gzipSync(lines()).subarray(0, -200) });

    expect([status, stderr]).toEqual([2, expect.stringContaining('cut.gz: the gzip data is damaged or incomplete')]);
  });

  it('keeps names as text, in a spreadsheet and in a terminal', () => {
    const { rows } = moves({ 'names.jsonl': toJsonLines(played('names', ['=1+1', '@A1\u001b[2J']).log) });

    expect(new Set(rows.map(({ name }) => name))).toEqual(new Set(["'=1+1", "'@A1\\u001b[2J"]));
  });

  it('leaves out what is forged, cut short or missing, says so, and goes on', () => {
    const forged = toJsonLines(first.log).replace('"Ann"', '"Eve"');
    const cut = `${streamed(second.log)}\n${streamed(first.log).slice(0, 5000)}`;

    const { rows, status, stderr } = moves({ 'forged.jsonl': forged, 'missing.jsonl': null, 'cut.jsonl': cut });

    expect([status, rows]).toMatchObject([1, second.truth]);
    expect(stderr).toMatch(/forged.jsonl: UNSOUND.*\n.*missing.jsonl: there is no such file\n.*cut.jsonl, line 2: /);
  });
});
