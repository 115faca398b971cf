// House rules as a person writes them in a file: the API's schema, with complaints that suggest a spelling.
import { CARDS, deckSchema, houseRulesSchema } from '@ninelives/events';
import * as z from 'zod';
import { expected, misspelt, objectOf } from './spelling.ts';

const flag = z.boolean(expected('true or false'));

const deck = z.partialRecord(z.enum(CARDS), deckSchema.valueType, {
  error: (issue) => {
    const isObject = z.record(z.string(), z.unknown()).safeParse(issue.input).data;
    const unknown = Object.keys(isObject ?? {}).find((name) => !CARDS.some((card) => card === name));
    return unknown === undefined ? 'give an object with a count for each card' : misspelt(unknown, 'a card', CARDS);
  },
});

const rules = Object.fromEntries(
  Object.entries(houseRulesSchema.shape).map(([name, rule]) => [
    name,
    rule.unwrap() instanceof z.ZodBoolean ? flag.optional() : rule,
  ]),
) as typeof houseRulesSchema.shape;

export const writtenHouseRules = objectOf('the house rules', { ...rules, deck: deck.optional() });
