import * as z from 'zod';
import { cardSchema } from '../cards.ts';
import { seatSchema } from '../table.ts';
import type { ENGLISH_STORY } from './english.ts';

type Story = typeof ENGLISH_STORY;
type Stem<Key> = Key extends `${infer Stem}_${'one' | 'other'}` ? Stem : Key;
export type BlanksIn<Text> = Text extends `${string}{{${infer Blank}}}${infer Rest}` ? Blank | BlanksIn<Rest> : never;

/** `hid_one` and `hid_other` are both asked for as `hid`, with a `count`. */
export type LineKey = Stem<keyof Story>;

/** The blanks that a line must fill. */
export type BlanksOf<Key extends LineKey> = Key extends keyof Story
  ? BlanksIn<Story[Key]>
  : BlanksIn<Story[`${Key}_other` & keyof Story]> | 'count';

/** What fills a blank. Lists are joined in the reader's language. */
const termSchema = z.union([
  z.object({ players: z.array(z.object({ seat: seatSchema, name: z.string() })) }),
  z.object({ cards: z.array(cardSchema).readonly() }),
  z.object({ number: z.number() }),
]);
export type Term = z.infer<typeof termSchema>;

/** A sentence in no language yet. */
export const lineSchema = z.object({
  key: z.string() as z.ZodType<string> as z.ZodType<LineKey>,
  terms: z.record(z.string(), termSchema),
  standIn: z.enum(['clock', 'bot']).nullable().describe("Who made the move in a player's place."),
});
export type Line = z.infer<typeof lineSchema>;
