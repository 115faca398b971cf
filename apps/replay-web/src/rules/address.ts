import { choiceProblem } from '@ninelives/engine';
import { type EditionId, houseRulesSchema, packsSchema, parseJson, type RulesChoice } from '@ninelives/events';

/** The rules page for exactly these rules. */
export function rulesAddress({ edition, packs = [], houseRules }: RulesChoice): string {
  const params = new URLSearchParams([['edition', edition], ...packs.map((pack) => ['pack', pack])]);
  if (houseRules) params.set('house', JSON.stringify(houseRules));
  return `/rules?${params}`;
}

/** An address that has been mangled gives the edition as it comes. */
export function choiceInAddress(edition: EditionId, params: URLSearchParams): RulesChoice {
  const packs = packsSchema.safeParse(params.getAll('pack')).data;
  const choice = {
    edition,
    packs,
    houseRules: houseRulesSchema.safeParse(parseJson(params.get('house') ?? 'null')).data,
  };
  return choiceProblem(choice) ? { edition } : choice;
}
