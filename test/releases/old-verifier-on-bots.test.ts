import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { matchOfSeries, scenesOf, sealedBotMatch } from '@ninelives/engine';
import { portableSigner } from '@ninelives/events';
import { expect, it, onTestFinished } from 'vitest';
import { unpackBuild } from './kept-build.ts';

const isOutOfTurn = ({ event, before }) =>
  event.type === 'played' && before.prompt.kind === 'turn' && event.seat !== before.turn;

it('release 0.1.0 finds a match sound in which bots played out of turn', async () => {
  const folder = unpackBuild('0.1.0');
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const old = await import(/* @vite-ignore */ pathToFileURL(join(folder, 'engine.mjs')).href);
  const series = { edition: 'zombie-en', levels: ['easy', 'medium', 'hard', 'medium'], rotate: true, seed: 'now' };
  const logs = [0, 1, 2, 3].map((index) =>
    sealedBotMatch(matchOfSeries(series, index), portableSigner('01'.repeat(32))),
  );

  expect(logs.flatMap(scenesOf).filter(isOutOfTurn).length).toBeGreaterThan(1);
  for (const log of logs) expect(old.verifyLog(log)).toMatchObject({ sound: true });
});
