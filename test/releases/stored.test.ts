import { execFileSync } from 'node:child_process';
import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { brotliDecompressSync, gunzipSync } from 'node:zlib';
import { describe, expect, it, onTestFinished } from 'vitest';
import { startTestNode } from '../../apps/server/test/nodes.ts';
import { query } from '../../apps/server/test/services/postgres.ts';
import { createStorage } from '../../apps/server/test/storage.ts';
import { describeOnBoth, describeOnServers } from '../../apps/server/test/suites.ts';
import { call } from '../../apps/server/test/wire.ts';
import { ninelives } from './cli.ts';
import { FIXTURES, RELEASES } from './kept-build.ts';
import { playOn, playOnFromMidPlay } from './mid-play.ts';

/**
 * Evidence is worked out afresh, and keeps its figures but not its words. Two things are judged otherwise on purpose:
 * a refused move that was no Nope answers no claim, and knowledge is taken when a seat last chose.
 */
function caseAsStored({ evidence, ...stored }) {
  const kept = ({ sentence: _words, ...figures }) => {
    if (figures.type === 'refusal' && figures.move.type !== 'nope') return { type: 'no-refusal', seat: figures.seat };
    return figures.type === 'knowledge' ? { ...figures, seq: expect.any(Number) } : figures;
  };
  return { ...stored, evidence: evidence.map((finding) => ({ ...kept(finding), sentence: expect.any(String) })) };
}

describe.each(RELEASES)('what release %s stored', (release) => {
  const fileOf = (name) => join(FIXTURES, release, name);
  const { token, answers, live, midPlay } = JSON.parse(readFileSync(fileOf('expected.json'), 'utf8'));

  /** Fills empty storage with `load`, and finds everything in it and the live match ready to go on. */
  async function expectWhole(servers, load) {
    const { env, remove } = await createStorage(servers);
    let node;
    onTestFinished(async () => {
      await node?.stop();
      await remove();
    });
    await load(env);
    // Before any node has brought the tables up to date.
    expect(await ninelives(['audit'], env)).toMatch(/sound: [1-9]\d*, in play: [1-9]\d*, unsound: 0,/);
    node = await startTestNode(env);

    for (const [path, answer] of Object.entries(answers)) {
      const { body } = await call(node.url, 'GET', path, { token });
      expect({ [path]: body }).toMatchObject({ [path]: answer.evidence ? caseAsStored(answer) : answer });
    }
    await playOn(node.url, live);
    if (release !== '0.1.0') await playOnFromMidPlay(node.url, midPlay);
  }

  it('its data folder opens whole and plays on', () =>
    expectWhole(null, ({ NINELIVES_DATA: folder }) => {
      rmSync(join(folder, 'postgres'), { recursive: true });
      execFileSync('tar', ['-xf', '-', '-C', folder], {
        input: brotliDecompressSync(readFileSync(fileOf('data-folder.tar.br'))),
      });
    }));

  describeOnServers('its database', (servers) => {
    it('opens whole and plays on', () =>
      expectWhole(servers, (env) =>
        query(env.DATABASE_URL, String(gunzipSync(readFileSync(fileOf('postgres.sql.gz'))))),
      ));
  });

  describeOnBoth('its backup', (servers) => {
    it('restores whole and plays on', () =>
      expectWhole(servers, (env) => ninelives(['restore', fileOf('backup.jsonl.gz')], env)));
  });
});
