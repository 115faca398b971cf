import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { effectSchema, eventSchema, FORMAT_1_EDITIONS } from '@ninelives/events';
import { describe, expect, it } from 'vitest';
import { fixtureLog, forged } from '../../test/forgery.ts';
import { GENERATED } from '../../test/log-format.ts';
import { rebuild } from '../../test/second-verifier/rebuild.ts';

const PAGE = fileURLToPath(new URL('../../../../docs/log-format.md', import.meta.url));
const BLOCK = /(<!-- generated: (\S+) -->\n).*?(<!-- end -->)/gs;

it('docs/log-format.md is up to date (to write it again: npx vitest run log-format --update)', async () => {
  const page = readFileSync(PAGE, 'utf8');
  const fresh = page.replace(BLOCK, (_, start, name, end) => `${start}${GENERATED[name]()}\n${end}`);

  expect([...page.matchAll(BLOCK)].map((block) => block[2])).toEqual(Object.keys(GENERATED));
  await expect(fresh).toMatchFileSnapshot(PAGE);
});

it('the fixtures hold every effect, every mover, and every type of event but `cancelled`', () => {
  const held = new Set(
    [...FORMAT_1_EDITIONS, 'party', 'imploding']
      .flatMap(fixtureLog)
      .flatMap(({ type, effect, by }) => [type, effect, by]),
  );
  const types = eventSchema.options.map(({ shape }) => shape.type.value);
  const wanted = [...types, ...effectSchema.options, 'player', 'clock', 'bot'];

  expect(wanted.filter((name) => !held.has(name))).toEqual(['cancelled']);
});

describe('a verifier that follows the docs', () => {
  it.each([...FORMAT_1_EDITIONS, 'party', 'imploding'])('rebuilds the fixture of %s', (name) => {
    expect(rebuild(fixtureLog(name))).toEqual(fixtureLog(name));
  });

  it('does not rebuild a ruleset that its choice does not come to', () => {
    const log = fixtureLog('party');
    const forgery = forged(log, log[0], { ruleset: { ...log[0].ruleset, fiveDifferent: true } });

    expect(rebuild(forgery)[0]).toEqual(log[0]);
  });

  it('does not rebuild a forgery', () => {
    const log = fixtureLog('zombie');
    const shuffle = log.find(({ type }) => type === 'shuffled');
    const forgery = forged(log, shuffle, { drawPile: shuffle.drawPile.toReversed() });

    expect(rebuild(forgery)[shuffle.seq - 1]).toEqual(shuffle);
  });
});
