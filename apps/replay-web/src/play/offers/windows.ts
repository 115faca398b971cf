import { checkMove, isNoped } from '@ninelives/engine';
import type { Move } from '@ninelives/events';
import type { Action, Offer, Situation } from './offer.ts';

/** Everyone who is asked gets the same two buttons and must answer, so that no pass gives a hand away. */
function offerAnswer({ game, seat, send, t }: Situation, move: Move, answer: Action, hint?: string): Offer {
  const pass: Action = { id: 'pass', label: t('pass'), shortcut: 'P', run: () => send({ type: 'pass' }) };
  const possible = checkMove(game, seat, move) ? { note: t('holdNone') } : { run: () => send(move) };
  return { hint, actions: [pass, { ...answer, shortcut: 'N', ...possible }] };
}

export function offerNope(situation: Situation): Offer {
  const { game, t, words } = situation;
  const action = game.pending ? words.effect(game.pending.effect) : '';
  const note = t(isNoped(game.pending) ? 'nopeRestores' : 'nopeCancels', { action });
  const answer: Action = { id: 'nope', label: t('nope'), note, look: 'nope', card: 'nope' };
  return offerAnswer(situation, { type: 'nope' }, answer);
}

export function offerClairvoyance(situation: Situation): Offer {
  const { t, words } = situation;
  const card = 'clairvoyance';
  const answer: Action = { id: card, label: words.name(card), note: t('watch'), look: 'main', card };
  return offerAnswer(situation, { type: 'play', cards: [card] }, answer, t('watchHint'));
}
