import { refusal } from '@ninelives/events';
import { checkHeld, checkPlay, effectOf, playFacts } from '../rules/plays.ts';
import { seatsWhere } from '../state/seats.ts';
import { couldReact, type PromptRule, pass } from './prompt.ts';

export const nope: PromptRule = {
  window: 'nope',
  asks: (game) => seatsWhere(game, (seat) => seat !== game.lastPlayer && couldReact(game, seat)),
  answers: {
    pass,
    nope: { check: (game, seat) => checkHeld(game, seat, ['nope']), facts: (_game, seat) => [{ type: 'noped', seat }] },
  },
  candidates: () => [{ type: 'pass' }, { type: 'nope' }],
  onTimeout: () => ({ type: 'pass' }),
};

export const clairvoyance: PromptRule = {
  window: 'clairvoyance',
  asks: (game) =>
    game.ruleset.revival
      ? seatsWhere(game, (seat) => seat !== game.turn && !game.consulted.includes(seat) && couldReact(game, seat))
      : [],
  answers: {
    pass,
    play: {
      check: (game, seat, move) =>
        effectOf(game, move.cards) === 'clairvoyance'
          ? checkPlay(game, seat, move)
          : (checkHeld(game, seat, move.cards) ?? refusal('wrong-move', 'Only Clairvoyance can be played now.')),
      facts: playFacts,
    },
  },
  candidates: () => [{ type: 'pass' }, { type: 'play', cards: ['clairvoyance'] }],
  onTimeout: () => ({ type: 'pass' }),
};
