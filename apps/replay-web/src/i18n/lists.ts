import type { Language } from './languages.ts';
import { remembering } from './remembering.ts';

/** How a language joins a list, as in "Ada, Bo and Cy". */
export const listsIn = remembering((language: Language) => new Intl.ListFormat(language));
