import { readFileSync } from 'node:fs';
import { CARDS, promptKindSchema } from '@ninelives/events';
import { expect, it, vi } from 'vitest';
import { given } from '../../test/given.ts';
import { PROMPTS } from '../prompts/index.ts';
import { machine } from './machine.ts';

it.each(promptKindSchema.options)('the state "%s" has an arrow for each move that answers it, and no other', (kind) => {
  const arrows = [...machine.root.states[kind].transitions.keys()];

  expect(arrows.sort()).toEqual(Object.keys(PROMPTS[kind].answers).sort());
});

it('a legal move that has no arrow is an error, and not a silent success', () => {
  const table = given('original', { hands: [[], []] });
  const answers = { ...PROMPTS.turn.answers, pass: PROMPTS.nope.answers.pass };
  const spy = vi.spyOn(PROMPTS.turn, 'answers', 'get').mockReturnValue(answers);

  expect(() => table.seat(0).passes()).toThrow('The machine has no arrow for "pass" at "turn".');
  spy.mockRestore();
});

it('the machine names no card, but for the prompts that are named after one', () => {
  const source = readFileSync(new URL('machine.ts', import.meta.url), 'utf8');

  expect(CARDS.filter((card) => source.includes(`'${card}'`) && !(card in PROMPTS))).toEqual([]);
});
