import { isolate } from './isolate.ts';
import type { Language } from './languages.ts';
import { listsIn } from './lists.ts';

/** Players' names as one list, each kept from reordering the others. */
export const namesIn = (language: Language, names: readonly string[]): string =>
  listsIn(language).format(names.map(isolate));
