import type { Game, Viewer } from '@ninelives/engine';
import type { Pending } from '@ninelives/events';
import { useCardWords } from '../cards/words.ts';
import { useNoResult } from '../void/no-result.ts';
import { isAsked } from './asked.ts';
import { useTableText } from './messages/index.ts';
import { nameAt } from './names.ts';

/** Whose move it is and what is asked, addressed to the seat `you` if there is one. */
export function useHeadline(game: Game, you: Viewer, nameOf = nameAt): string {
  const t = useTableText();
  const words = useCardWords();
  const noResult = useNoResult();
  const { prompt, pending, turn, winner } = game;

  function about(
    what: 'won' | 'turn' | 'kitten' | 'hide' | 'hideTwo' | 'dig' | 'alter' | 'clairvoyance',
    seat: number,
  ) {
    return t(seat === you ? `status.${what}.you` : `status.${what}`, { name: nameOf(game, seat) });
  }

  function describe({ seat, effect, target, name }: Pending): string {
    let action = words.effect(effect);
    if (target !== null)
      action = t(target === you ? 'action.you' : 'action.target', { action, target: nameOf(game, target) });
    if (name !== null) action = t('action.name', { action, card: words.name(name) });
    return t(seat === you ? 'status.action.you' : 'status.action', { name: nameOf(game, seat), action });
  }

  function giving({ seat, effect, target }: Pending): string {
    const isGiver = isAsked(game, you);
    const receiver = effect === 'favor' ? seat : target;
    if (receiver === null) return t(isGiver ? 'status.bury.you' : 'status.bury');
    if (receiver === you) return t('status.receive');
    return t(isGiver ? 'status.give.you' : 'status.give', { name: nameOf(game, receiver) });
  }

  if (winner !== null) return noResult ?? about('won', winner);
  if (game.status === 'lobby' || game.status === 'cancelled') return t(`status.${game.status}`);
  const kind = prompt?.kind ?? 'turn';
  if (kind === 'nope' || kind === 'give') {
    return pending ? (kind === 'nope' ? describe : giving)(pending) : about('turn', turn);
  }
  return about(kind === 'hide' && game.kittens > 1 ? 'hideTwo' : kind, turn);
}
