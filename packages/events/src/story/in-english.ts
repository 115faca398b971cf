import type { Card } from '../cards.ts';
import { ENGLISH_STORY } from './english.ts';
import type { Line, Term } from './line.ts';

const SMALL_WORDS = ['of', 'the', 'from'];
const IRREGULAR_TITLES: Partial<Record<Card, string>> = {
  'imploding-kitten-up': 'face-up Imploding Kitten',
  'cat-o-lantern': "Cat-o'-Lantern",
  'de-cat-ipated': 'De-cat-ipated',
};

/** A card's name in English. */
export const titleOf = (card: string): string =>
  IRREGULAR_TITLES[card as Card] ??
  card
    .split('-')
    .map((word) => (SMALL_WORDS.includes(word) ? word : word.charAt(0).toUpperCase() + word.slice(1)))
    .join(' ');

type Namer = (player: { seat: number; name: string }) => string;

function termInEnglish(term: Term, nameOf: Namer): string {
  if ('number' in term) return String(term.number);
  return new Intl.ListFormat('en-GB').format('cards' in term ? term.cards.map(titleOf) : term.players.map(nameOf));
}

/** A sentence of `catalogue` with its blanks filled in one pass, so that no name is read as a template. */
export function inEnglish(
  catalogue: Readonly<Record<string, string>>,
  { key, terms }: { key: string; terms: Line['terms'] },
  nameOf: Namer = ({ name }) => name,
): string {
  const isOne = terms.count !== undefined && 'number' in terms.count && terms.count.number === 1;
  const sentence = catalogue[key] ?? catalogue[`${key}_${isOne ? 'one' : 'other'}`] ?? key;
  return sentence.replace(/\{\{(\w+)\}\}/g, (blank, name) =>
    terms[name] ? termInEnglish(terms[name], nameOf) : blank,
  );
}

export const lineInEnglish = (line: Line, nameOf?: Namer): string => inEnglish(ENGLISH_STORY, line, nameOf);
