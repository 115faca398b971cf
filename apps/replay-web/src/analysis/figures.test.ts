import { expect, it } from 'vitest';
import { roundCauses } from './figures.ts';

it('the causes that are shown add up to the change that is shown, and none appears from nothing', () => {
  // Rounded each by itself, 10 and 20 points would explain a change from 10% to 41%.
  expect(roundCauses({ luck: 0, choice: 0.104, rivals: 0.204 }, 0.1, 0.408)).toEqual({
    luck: 0,
    choice: 0.1,
    rivals: 0.21,
  });
});
