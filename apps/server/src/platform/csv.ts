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

const MONTH = '(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*';
/** What a spreadsheet would turn into a number, a date, a time or a truth value, such as 007, 3-4 or May 2. */
const LIKE_A_VALUE = new RegExp(
  `^(true|false|(?=.*\\p{Nd})(${MONTH})?[\\p{Nd}\\p{Sc}\\s.,:/%()+-]+(e[+-]?\\d+|[ap]m|${MONTH}[\\d\\s/-]*)?)$`,
  'iu',
);

/** For a player's name. One that looks like a value gets the same apostrophe as a formula. */
export const asText = (name: string): string => (LIKE_A_VALUE.test(name) ? `'${name}` : name);
