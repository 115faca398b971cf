import { expect, it } from 'vitest';
import { csvOf } from './csv.ts';

it.each([
  ['=1+1', "'=1+1"],
  ['+1', "'+1"],
  ['-1', "'-1"],
  ['@SUM(A1)', "'@SUM(A1)"],
  ['a;=1+1', '"a;=1+1"'],
  ['a,"b"', '"a,""b"""'],
  ['گربه', 'گربه'],
  [-1, '-1'],
  [null, ''],
])('the cell %j is written as %s', (cell, written) => {
  expect(csvOf([[cell, 'next']])).toBe(`${written},next\n`);
});
