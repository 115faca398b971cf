import { chainOf, portableSigner } from '@ninelives/events';
import { expect, it } from 'vitest';
import { given } from '../../../../packages/engine/test/given.ts';
import { Proposal } from './proposal.ts';

it('once a log has 10,000 events nobody may leave, but play goes on', () => {
  const { perspectives, game } = given('original', { hands: [['skip'], ['skip']] });
  const writer = { match: game.id, link: chainOf(game.seed), signer: portableSigner(game.seed) };
  const proposal = new Proposal(writer, { ...perspectives, game: { ...game, seq: 9999 } }, '');
  const draw = { type: 'move', at: 0, seat: 0, prompt: game.prompt.id, move: { type: 'draw' }, by: 'player' };

  expect(proposal.decide({ type: 'leave', at: 0, seat: 0 })).toBeNull();
  expect(proposal.decide({ type: 'leave', at: 0, seat: 1 })).toMatchObject({ code: 'rate-limited' });
  expect(proposal.decide(draw)).toBeNull();
});
