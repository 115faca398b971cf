import type { Card, Edition, Effect } from '@ninelives/events';
import { en } from './messages/en.ts';

// Each text is picked by the edition's flags, the same ones that the engine plays by.

type Rule = keyof typeof en;
type Topic = 'deal' | 'nope' | 'death' | 'clock' | 'away' | 'fair';

const isRule = (key: string): key is Rule => key in en;

/** A card with no rule of its own is a cat. */
export function ruleOf(card: Card, edition: Edition): Rule {
  if (card === 'attack' && edition.attacksStack) return 'card.attack.stacking';
  const key = `card.${card}`;
  return isRule(key) ? key : 'card.cat';
}

export function combosOf({ deck, fiveDifferent }: Edition): { effect: Effect; example: Card[] }[] {
  const [cat, other]: [Card, Card] = deck.tacocat ? ['tacocat', 'beard-cat'] : ['vampire-cat', 'electrocat'];
  const five = { effect: 'five' as const, example: [cat, 'skip', 'nope', 'favor', other] satisfies Card[] };
  return [
    { effect: 'pair', example: [cat, cat] },
    { effect: 'triple', example: [other, other, other] },
    ...(fiveDifferent ? [five] : []),
  ];
}

function deathRule({ deadMayAct, revival, deadKeepHands }: Edition): Rule {
  if (deadMayAct) return 'death.restless';
  if (revival) return 'death.waiting';
  return deadKeepHands ? 'death.hidden' : 'death.discarded';
}

export const finePrintOf = (edition: Edition): [Topic, Rule][] => [
  ['deal', edition.pawCards ? 'deal.bySize' : 'deal.whole'],
  ['nope', 'nope'],
  ['death', deathRule(edition)],
  ['clock', 'clock'],
  ['away', 'away'],
  ['fair', 'fair'],
];
