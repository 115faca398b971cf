import { expect, it } from 'vitest';
import { addressFor } from './address.ts';

it("a link is on the server's public address, even for a host who is on localhost", () => {
  expect(addressFor('/matches/a', 'http://192.0.2.7:3000', 'http://localhost:3000')).toEqual({
    url: 'http://192.0.2.7:3000/matches/a',
    isLocal: false,
  });
});

it.each([
  ['http://localhost:3000', true],
  ['http://127.0.0.1:3000', true],
  ['http://[::1]:3000', true],
  ['https://cats.example', false],
  ['https://localhost.example', false],
])('with no public address, a link is on %s (for this computer alone: %s)', (origin, isLocal) => {
  expect(addressFor('/account#token=t', null, origin)).toEqual({ url: `${origin}/account#token=t`, isLocal });
});
