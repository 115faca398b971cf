import { CARDS, type Card, type Effect, isCat, type Ruleset } from '@ninelives/events';
import type { en } from './messages/en.ts';

// Each text is picked by the ruleset's flags, the same ones that the engine plays by.

type Rule = keyof typeof en;
type Topic = 'deal' | 'nope' | 'death' | 'clock' | 'away' | 'fair';

export function ruleOf(card: Card, ruleset: Ruleset): Rule {
  if (card === 'attack' && ruleset.attacksStack) return 'card.attack.stacking';
  if (card === 'targeted-attack' && ruleset.attacksStack) return 'card.targeted-attack.stacking';
  if (card === 'exploding-kitten' && ruleset.imploding) return 'card.exploding-kitten.imploding';
  if (card === 'clairvoyance' && !ruleset.revival) return 'card.clairvoyance.idle';
  if (card === 'imploding-kitten-up') return 'card.imploding-kitten';
  if (card === 'feral-cat') return 'card.feral-cat';
  return isCat(card) ? 'card.cat' : `card.${card}`;
}

export const comboRuleOf = ({ catCombosOnly }: Ruleset): Rule => (catCombosOnly ? 'combos.cats' : 'combos.text');

export function combosOf({ deck, fiveDifferent }: Ruleset): { effect: Effect; example: Card[] }[] {
  const [cat = 'tacocat', other = cat] = CARDS.filter((card) => isCat(card) && deck[card]);
  const five = { effect: 'five' as const, example: [cat, 'skip', 'nope', 'favor', 'attack'] satisfies Card[] };
  return [
    { effect: 'pair', example: [cat, cat] },
    { effect: 'triple', example: [other, deck['feral-cat'] ? 'feral-cat' : other, other] },
    ...(fiveDifferent ? [five] : []),
  ];
}

function dealRule({ houseRules: { handSize, deck }, sets, revival }: Ruleset): Rule {
  if (handSize || deck) return 'deal.house';
  if (revival) return 'deal.bySize';
  return sets.length > 1 ? 'deal.party' : 'deal.whole';
}

function deathRule({ deadMayAct, revival, deadKeepHands }: Ruleset): Rule {
  if (revival) return deadMayAct ? 'death.restless' : 'death.waiting';
  if (!deadKeepHands) return 'death.discarded';
  return deadMayAct ? 'death.heckling' : 'death.hidden';
}

export const finePrintOf = (ruleset: Ruleset): [Topic, Rule][] => [
  ['deal', dealRule(ruleset)],
  ['nope', 'nope'],
  ['death', deathRule(ruleset)],
  ['clock', 'clock'],
  ['away', 'away'],
  ['fair', 'fair'],
];
