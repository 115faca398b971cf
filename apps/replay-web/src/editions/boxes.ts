import { PACKS, READY_MADE, resolveRuleset } from '@ninelives/engine';
import { DECK_CARDS, EDITION_IDS, type RulesChoice } from '@ninelives/events';

/** What a host picks from: an edition, or a ready-made set of house rules. */
export const BOX_IDS = [...EDITION_IDS, 'zombie-for-ten'] as const;
export type BoxId = (typeof BOX_IDS)[number];

export const choiceIn = (box: BoxId): RulesChoice => (box === 'zombie-for-ten' ? READY_MADE[box] : { edition: box });

export const takesPack = ({ edition, houseRules }: RulesChoice): boolean =>
  PACKS.imploding.editions.includes(edition) || houseRules?.deck !== undefined;

export const withPack = (choice: RulesChoice): RulesChoice => ({ ...choice, packs: ['imploding'] });

export const canSeat = (choice: RulesChoice, seats: number): boolean => seats <= resolveRuleset(choice).maxSeats;

export function isZombieForTen({ edition, houseRules }: RulesChoice): boolean {
  const ready = READY_MADE['zombie-for-ten'];
  return (
    edition === ready.edition && DECK_CARDS.every((card) => houseRules?.deck?.[card] === ready.houseRules.deck[card])
  );
}
