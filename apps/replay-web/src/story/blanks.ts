import type { Card, UnchainedEvent } from '@ninelives/events';
import type { Language } from '../i18n/languages.ts';
import { listsIn } from '../i18n/lists.ts';
import type { Line } from './tell.ts';

/** How one medium, a page or a plain string, writes the parts of a sentence. */
export interface Pen<Text> {
  name(name: string): Text;
  card(card: Card): Text;
  join(parts: (Text | string)[]): Text;
}

/** The values for a line's placeholders. */
export function fillBlanks<Text>({ terms }: Line, language: Language, pen: Pen<Text>): Record<string, Text | number> {
  function list<Item>(items: readonly Item[], write: (item: Item) => Text): Text {
    const parts = listsIn(language).formatToParts(items.map((_, index) => String(index)));
    return pen.join(parts.map(({ type, value }) => (type === 'literal' ? value : write(items[Number(value)] as Item))));
  }
  return Object.fromEntries(
    Object.entries(terms).map(([blank, term]) => [
      blank,
      'number' in term ? term.number : 'names' in term ? list(term.names, pen.name) : list(term.cards, pen.card),
    ]),
  );
}

/** Who made a move, if it was not the player. */
export const standInFor = (event: UnchainedEvent): 'clock' | 'bot' | null =>
  'by' in event && (event.by === 'clock' || event.by === 'bot') ? event.by : null;
