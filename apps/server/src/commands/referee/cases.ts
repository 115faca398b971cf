import {
  choiceProblem,
  type Impossibility,
  impossibilityOf,
  resolveRuleset,
  type StartingPosition,
} from '@ninelives/engine';
import { CARDS, type Card, EDITION_IDS, isFaceUp, PACK_IDS, type RulesChoice } from '@ninelives/events';
import { distance } from 'fastest-levenshtein';
import * as z from 'zod';
import { writtenHouseRules } from '../house-rules.ts';
import { expected, firstFault, objectOf, oneOf } from '../spelling.ts';

export interface Case extends RulesChoice {
  position: StartingPosition;
  /** Unchecked: a bad move is refused, and is no fault of the file. */
  moves: unknown[];
  seed: string;
}

const seat = z.int(expected('a seat number'));
const seats = z.array(seat, expected('a list of seat numbers'));
const seed = z.union([z.string(), z.number()], expected('a text or a number')).nullish();

const rulesSchema = z.object({
  edition: oneOf('an edition', EDITION_IDS),
  packs: z.array(oneOf('a pack', PACK_IDS), expected('a list of packs')).optional(),
  houseRules: writtenHouseRules.optional(),
});

function caseSchemaFor(what: string, names: readonly Card[]) {
  const cards = z.array(oneOf(what, names), expected('a list of cards'));
  const position = objectOf('a position', {
    hands: z.array(cards, expected('a list of cards for each seat')),
    drawPile: cards,
    discard: cards.optional(),
    dead: seats.optional(),
    imploded: seat.optional(),
    turn: seat.default(0),
    direction: z.literal([1, -1], expected('1 or -1')).optional(),
    owed: z.int(expected('a whole number of turns')).min(1, 'must be at least 1').optional(),
    attacked: z.boolean(expected('true or false')).optional(),
    seed,
    // So that a position that was printed can be given back.
    prompt: z.literal('turn', expected('"turn", where every position starts')).optional(),
    asked: seats.optional(),
    winner: z.null(expected('null, since the match must go on')).optional(),
  }).refine(({ asked, turn }) => !asked || `${asked}` === `${turn}`, {
    path: ['asked'],
    error: 'must hold the seat whose turn it is, and no other',
  });
  return objectOf('a case', {
    ...rulesSchema.shape,
    position,
    moves: z.array(z.unknown(), expected('a list of moves')),
    seed,
  });
}

const ANY_CASE = caseSchemaFor('a card', CARDS);

/** Making a schema costs far more than using one, and a file has few kinds of deck. */
const schemas = new Map<string, typeof ANY_CASE>();

/** The schema whose cards are those of these rules, so that a misspelt one is matched with the right names. */
function schemaFor(rules: RulesChoice): typeof ANY_CASE {
  const { deck, imploding } = resolveRuleset(rules);
  const cards = CARDS.filter((card) => card in deck || (imploding && isFaceUp(card)));
  const what = `a card of ${[rules.edition, ...(rules.packs ?? [])].join(' with ')}${rules.houseRules?.deck ? ' and this deck' : ''}`;
  const key = `${what}: ${cards}`;
  const schema = schemas.get(key) ?? caseSchemaFor(what, cards);
  schemas.set(key, schema);
  return schema;
}

/** A case may carry notes such as `title`, but not one that looks like a misspelt or misplaced field. */
function withoutNotes(fields: Record<string, unknown>): Record<string, unknown> {
  const { shape } = ANY_CASE;
  const absent = Object.keys(shape).filter((name) => !(name in fields));
  const matters = (field: string) =>
    Object.hasOwn(shape, field) ||
    Object.hasOwn(shape.position.shape, field) ||
    Object.hasOwn(writtenHouseRules.shape, field) ||
    // Too many short words are two letters from `packs`.
    absent.some((name) => distance(name.toLowerCase(), field.toLowerCase()) <= (name === 'packs' ? 1 : 2));
  return Object.fromEntries(Object.entries(fields).filter(([field]) => matters(field)));
}

/** One case of a referee's file, or the first thing that is wrong with it. */
export function readCase(written: unknown): Case | (Impossibility & { title: unknown }) {
  const fields = z.record(z.string(), z.unknown()).safeParse(written).data;
  const title = fields?.title;
  const rules = rulesSchema.safeParse(fields).data;
  const unplayable = rules && choiceProblem(rules);
  if (unplayable) {
    const field = unplayable.code === 'pack-needs-edition' ? 'packs' : 'houseRules.deck';
    return { title, field, problem: unplayable.message };
  }
  const parsed = (rules ? schemaFor(rules) : ANY_CASE).safeParse(fields ? withoutNotes(fields) : written);
  if (!parsed.success) return { title, ...firstFault(parsed.error) };

  const { position, moves, seed, ...choice } = parsed.data;
  const impossible = impossibilityOf(choice, position);
  if (impossible) return { title, field: `position.${impossible.field}`, problem: impossible.problem };
  return { ...choice, position, moves, seed: `${seed ?? position.seed ?? ''}` };
}
