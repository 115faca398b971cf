import * as z from 'zod';
import { timeSchema } from '../table.ts';
import { storableText } from '../text.ts';
import { playerSchema } from './players.ts';

export const MAX_NOTE_LENGTH = 500;

export const newNoteSchema = z.strictObject({ text: storableText(MAX_NOTE_LENGTH).trim().min(1, 'must not be empty') });

const noteSchema = z.object({
  seq: z.int().describe('The first event of the action that it is about.'),
  text: z.string(),
  writtenAt: timeSchema,
});
export type Note = z.infer<typeof noteSchema>;

/** One player's notes on one match. They are no part of its log. */
export const notebookSchema = z.object({
  id: z.string().nullable().describe('Whoever has it may read the notes. Null until the first one is written.'),
  match: z.string(),
  author: playerSchema,
  notes: z.array(noteSchema).describe('In the order of the match.'),
});
export type Notebook = z.infer<typeof notebookSchema>;
