import type { Card, Line } from '@ninelives/events';
import type { Language } from '../i18n/language.ts';
import { listed } from '../i18n/names.ts';

/** How one medium, a page or a plain string, writes the parts of a sentence. */
export interface Pen<Text> {
  name(name: string): Text;
  card(card: Card): Text;
  join(parts: (Text | string)[]): Text;
}

/** The values for a line's placeholders. */
export function fillBlanks<Text>(
  { terms }: Pick<Line, 'terms'>,
  language: Language,
  pen: Pen<Text>,
): Record<string, Text | number> {
  const list = (items: readonly Text[]) => pen.join(listed(language, items));
  return Object.fromEntries(
    Object.entries(terms).map(([blank, term]) => {
      if ('number' in term) return [blank, term.number];
      return [
        blank,
        'cards' in term
          ? list(term.cards.map((card) => pen.card(card)))
          : list(term.players.map(({ name }) => pen.name(name))),
      ];
    }),
  );
}
