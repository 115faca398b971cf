import type { Language } from './language.ts';
import { remembering } from './remembering.ts';

/** Drops direction controls, with which a name could close its own isolation and reorder the text around it. */
export const withoutDirectionControls = (text: string): string => text.replace(/[\u202a-\u202e\u2066-\u2069]/g, '');

/** `<Name>` for places that take only a string: a title, a label, an announcement. */
export const isolate = (text: string): string => `\u2068${withoutDirectionControls(text)}\u2069`;

/** How a language joins a list, as in "Ada, Bo and Cy". */
export const listsIn = remembering((language: Language) => new Intl.ListFormat(language));

/** Players' names as one list, each kept from reordering the others. */
export const namesIn = (language: Language, names: readonly string[]): string =>
  listsIn(language).format(names.map(isolate));

/** The items with the language's commas and "and" between them, for a list whose items are not plain text. */
export function listed<Item>(language: Language, items: readonly Item[]): (Item | string)[] {
  const parts = listsIn(language).formatToParts(items.map((_, index) => String(index)));
  return parts.map(({ type, value }) => (type === 'literal' ? value : (items[Number(value)] ?? '')));
}
