import { countOf, handOf, isAlive, rulesetOf } from '@ninelives/engine';
import { isCat, isKitten, isSaver, type RefusalCode } from '@ninelives/events';
import { en } from '../messages/en.ts';
import type { PlayText, Situation } from './offer.ts';

const isWorded = (key: string): key is Extract<keyof typeof en, `refusal.${string}`> => key in en;

/** Why a move that was sent did not count. */
export function refusalText(t: PlayText, code: string): string {
  const key = `refusal.${code}`;
  return t(isWorded(key) ? key : 'notSent');
}

/** The engine's reason against the picked cards, worded for those cards where that says more. */
export function reasonAgainst({ game, seat, picked: [card], t }: Situation, code: RefusalCode): string {
  const { fiveDifferent } = rulesetOf(game);
  if (code === 'not-playable' && !isKitten(card)) {
    if (card === 'nope' || card === 'clairvoyance') return t(`why.${card}`);
    if (isSaver(card)) return t('why.saver');
    if (card === 'feral-cat') return t('why.feral');
    return t(isCat(card) && countOf(handOf(game, seat), card) > 1 ? 'why.catAgain' : 'why.cat');
  }
  if (code === 'not-a-combo' && fiveDifferent) return t('why.five');
  if (code === 'not-asked' && !isAlive(game, seat)) return t('why.dead');
  return code === 'bad-target' ? t('why.nobody') : refusalText(t, code);
}

export const combiningAdvice = ({ game, picked, t }: Situation): string =>
  rulesetOf(game).fiveDifferent ? t('combineFive', { picked: picked.length }) : t('combineAlike');
