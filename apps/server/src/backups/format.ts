// A backup is JSON Lines: a header; for each table a heading and then its rows; and a last line with a checksum.
import * as z from 'zod';

export const BACKUP_VERSION = 1;

export const headerSchema = z.object({
  backup: z.literal('ninelives'),
  version: z.int(),
  /** The last migration of the database that it came from. */
  schema: z.string(),
  rows: z.int().min(0),
});
export type Header = z.infer<typeof headerSchema>;

export const headingSchema = z.object({ table: z.string(), rows: z.int().min(0) });
export type Heading = z.infer<typeof headingSchema>;

/** The SHA-256 of all the lines before it, each with a line feed. */
export const endSchema = z.object({ sha256: z.string() });

/** How many rows are in memory at once. */
export const ROWS_AT_ONCE = 1000;

/** Is told what share of the work is done, from 0 to 1. */
export type Progress = (done: number) => void;
