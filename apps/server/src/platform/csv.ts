import { type Options, stringify } from 'csv-stringify/sync';

export type Cell = string | number | null;

const FOR_SPREADSHEETS: Options = {
  // Text that would be run as a formula gets an apostrophe in front.
  escape_formulas: true,
  // Some languages' spreadsheets also start a new cell at these.
  quoted_match: /[;\t\r\n]/,
};

/** Rows as CSV, in which users' text stays text. Excel reads it as UTF-8 only with `bom`, which goes before the first row. */
export const csvOf = (rows: readonly (readonly Cell[])[], { bom = false } = {}): string =>
  stringify([...rows], { ...FOR_SPREADSHEETS, bom });
