import type { Game, HabitKind, Phrase } from '@ninelives/engine';
import { ENGLISH_ADVICE } from '@ninelives/events';
import { nameOf, titleOf } from '../words.ts';

export const HABITS: Record<HabitKind, string> = {
  'risky-draw': 'Drawing into danger with a way out in hand',
  'wasted-card': 'Spending cards too soon',
  'lost-saver': 'Parting with a saver',
  'costly-gift': 'Giving away a good card',
  'missed-steal': 'Passing up a card that could be taken',
  'wrong-target': 'Picking the wrong target',
  'missed-nope': 'Letting a costly play through',
  'wasted-nope': 'Saying Nope for too little',
  'poor-placing': 'Putting a kitten in the wrong place',
  'gave-up': 'Exploding with a saver in hand',
  other: 'Other mistakes',
};

export const points = (share: number): number => Math.round(share * 100);

/** 0% and 100% are kept for what is certain. */
export function percent(share: number): string {
  if (share > 0 && share < 0.005) return '<1%';
  return share < 1 && share >= 0.995 ? '>99%' : `${points(share)}%`;
}

export function sentenceOf(game: Game, { key, whom, cards = [], name, risk = 0, place }: Phrase): string {
  const blanks: Record<string, unknown> = {
    whom: whom === undefined ? '' : nameOf(game, whom),
    cards: cards.map(titleOf).join(key === 'advice.alter' ? ', ' : ' + '),
    name: name && titleOf(name),
    risk: percent(risk),
    place,
  };
  return ENGLISH_ADVICE[key].replace(/{{(\w+)}}/g, (_, blank: string) => String(blanks[blank]));
}
