// What a host has asked for, and the table that comes of it. A wish that does not fit is kept for when it does again.
import { type RulesetProblem, rulesetProblem, tidyChoice } from '@ninelives/engine';
import { houseRulesSchema, type RulesChoice, tableSizeSchema } from '@ninelives/events';
import * as z from 'zod';
import { BOX_IDS, type BoxId, canSeat, choiceIn, takesPack, withPack } from '../../editions/boxes.ts';

export const wishesSchema = z.object({
  seats: tableSizeSchema,
  box: z.enum(BOX_IDS),
  imploding: z.boolean(),
  houseRules: houseRulesSchema,
});
export type Wishes = z.infer<typeof wishesSchema>;

export interface Plan {
  /** The boxes that fit this many players, and the one among them that is chosen. */
  boxes: BoxId[];
  box: BoxId;
  /** `needed` where the box has too few seats without it. */
  pack: 'unfit' | 'optional' | 'needed';
  /** The box with its pack, before the host's own rules. */
  usual: RulesChoice;
  choice: RulesChoice;
  problem: RulesetProblem | null;
}

function withOwnRules(choice: RulesChoice, { houseRules: own }: Wishes): RulesChoice {
  const ready = choice.houseRules;
  const deck = (ready?.deck ?? own.deck) && { ...ready?.deck, ...own.deck };
  return { ...choice, houseRules: { ...ready, ...own, deck } };
}

function fits(box: BoxId, wishes: Wishes): boolean {
  // A ready-made set is for the tables that its own edition cannot seat.
  if (box === 'zombie-for-ten') return !canSeat(choiceIn('zombie'), wishes.seats);
  const choice = withOwnRules(choiceIn(box), wishes);
  return canSeat(takesPack(choice) ? withPack(choice) : choice, wishes.seats);
}

const NEAREST: Record<BoxId, BoxId> = {
  original: 'party',
  'original-2025': 'party',
  party: 'party',
  zombie: 'zombie-for-ten',
  'zombie-en': 'zombie-for-ten',
  'zombie-for-ten': 'zombie',
};

export function planFor(wishes: Wishes): Plan {
  const boxes = BOX_IDS.filter((box) => fits(box, wishes));
  const box = boxes.includes(wishes.box) ? wishes.box : NEAREST[wishes.box];
  const unpacked = withOwnRules(choiceIn(box), wishes);
  const pack = !takesPack(unpacked) ? 'unfit' : canSeat(unpacked, wishes.seats) ? 'optional' : 'needed';
  const isPacked = pack === 'needed' || (pack === 'optional' && wishes.imploding);
  const usual = isPacked ? withPack(choiceIn(box)) : choiceIn(box);
  const choice = tidyChoice(withOwnRules(usual, wishes));
  return { boxes, box, pack, usual, choice, problem: rulesetProblem(choice, wishes.seats) };
}
