import { EDITIONS, type Impossibility, impossibilityOf, type StartingPosition } from '@ninelives/engine';
import { type Card, EDITION_IDS, type Edition, type EditionId } from '@ninelives/events';
import { distance } from 'fastest-levenshtein';
import * as z from 'zod';
import { expected, objectOf, oneOf } from './spelling.ts';

export interface Case {
  edition: EditionId;
  position: StartingPosition;
  /** Unchecked: a bad move is refused, and is no fault of the file. */
  moves: unknown[];
  seed: string;
}

const seat = z.int(expected('a seat number'));
const seats = z.array(seat, expected('a list of seat numbers'));
const seed = z.union([z.string(), z.number()], expected('a text or a number')).nullish();

function caseSchemaFor({ id, deck }: Edition) {
  const cards = z.array(oneOf(`a card of ${id}`, Object.keys(deck) as Card[]), expected('a list of cards'));
  const position = objectOf('a position', {
    hands: z.array(cards, expected('a list of cards for each seat')),
    drawPile: cards,
    discard: cards.optional(),
    dead: seats.optional(),
    turn: seat.default(0),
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
    edition: oneOf('an edition', EDITION_IDS),
    position,
    moves: z.array(z.unknown(), expected('a list of moves')),
    seed,
  });
}

const SCHEMAS = new Map<unknown, ReturnType<typeof caseSchemaFor>>(
  EDITION_IDS.map((id) => [id, caseSchemaFor(EDITIONS[id])]),
);
const ANY_EDITION = caseSchemaFor(EDITIONS.original);

/** A case may carry notes such as `title`, but not one that looks like a misspelt or misplaced field. */
function withoutNotes(fields: Record<string, unknown>): Record<string, unknown> {
  const { shape } = ANY_EDITION;
  const absent = Object.keys(shape).filter((name) => !(name in fields));
  const matters = (field: string) =>
    Object.hasOwn(shape, field) ||
    Object.hasOwn(shape.position.shape, field) ||
    absent.some((name) => distance(name, field.toLowerCase()) <= 2);
  return Object.fromEntries(Object.entries(fields).filter(([field]) => matters(field)));
}

function firstFault({ issues }: z.ZodError): Impossibility {
  // A misspelt field also makes the right one missing, and is the more useful to hear of.
  const issue = issues.find(({ code }) => code === 'unrecognized_keys') ?? issues[0];
  return { field: z.core.toDotPath(issue?.path ?? []), problem: issue?.message ?? 'is not a case' };
}

/** One case of a referee's file, or the first thing that is wrong with it. */
export function readCase(written: unknown): Case | (Impossibility & { title: unknown }) {
  const fields = z.record(z.string(), z.unknown()).safeParse(written).data;
  const title = fields?.title;
  const parsed = (SCHEMAS.get(fields?.edition) ?? ANY_EDITION).safeParse(fields ? withoutNotes(fields) : written);
  if (!parsed.success) return { title, ...firstFault(parsed.error) };

  const { edition, position, moves } = parsed.data;
  const impossible = impossibilityOf({ edition }, position);
  if (impossible) return { title, field: `position.${impossible.field}`, problem: impossible.problem };
  return { edition, position, moves, seed: `${parsed.data.seed ?? position.seed ?? ''}` };
}
