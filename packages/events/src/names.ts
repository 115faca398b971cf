import { MAX_NAME_LENGTH } from './text.ts';

/** For each letter, those of other scripts, and the digits, that common fonts draw the same way. */
const LOOK_ALIKES = {
  a: 'аАαΑ',
  b: 'ВΒ',
  c: 'сСϲ',
  d: 'ԁ',
  e: 'еЕΕ',
  h: 'һНΗ',
  j: 'јЈ',
  k: 'КΚκ',
  l: 'IiіІΙӀ1|',
  m: 'МΜ',
  n: 'Ν',
  o: 'оОοΟ0',
  p: 'рРρΡ',
  s: 'ѕЅ',
  t: 'ТΤ',
  v: 'ν',
  x: 'хХΧ',
  y: 'уУΥ',
  z: 'Ζ',
  ی: 'يى',
  ک: 'ك',
};
const PLAIN_LETTER = new Map(
  Object.entries(LOOK_ALIKES).flatMap(([plain, alikes]) => [...alikes].map((alike) => [alike, plain] as const)),
);

const REVERSED_RUN = /\u202e([^\u202c]*)/gu;
/** The last of these is the empty Braille cell. */
const UNSEEN = /[\p{Z}\p{Default_Ignorable_Code_Point}\u2800]/gu;

/** The same for any two names that a reader could take for one. */
const outlineOf = (name: string): string =>
  name
    .replace(REVERSED_RUN, (_, run: string) => [...run].reverse().join(''))
    .replace(UNSEEN, '')
    .normalize('NFKC')
    .replace(/./gu, (letter) => PLAIN_LETTER.get(letter) ?? PLAIN_LETTER.get(letter.toUpperCase()) ?? letter)
    .toLowerCase();

function unlikeAny(name: string, outlines: ReadonlySet<string>): string {
  let candidate = name;
  for (let number = 2; outlines.has(outlineOf(candidate)); number++) {
    const suffix = ` ${number}`;
    candidate = cutTo(MAX_NAME_LENGTH - suffix.length, name.replace(/\p{Bidi_Control}/gu, '')) + suffix;
  }
  return candidate;
}

const cutTo = (length: number, name: string) =>
  name
    .slice(0, length)
    .replace(/\p{Surrogate}$/u, '')
    .trimEnd();

const BOT_MARK = '[bot] ';

/** The mark is part of the name, so that every page, log and older client shows it. It comes first, to outlast a cut. */
export const asBotName = (name: string): string =>
  name.startsWith(BOT_MARK) ? name : cutTo(MAX_NAME_LENGTH, BOT_MARK + name);

/** The mark's outline. Either bracket may face either way, since right-to-left text mirrors them. */
const LIKE_THE_MARK = /[[\]]bot[[\]]/;
const ROUND_BRACKETS: Record<string, string> = { '[': '(', ']': ')' };

/** A name that seems to hold the mark gets round brackets. It is not refused, since release 0.1.0 accepted it. */
export const asPersonName = (name: string): string =>
  LIKE_THE_MARK.test(outlineOf(name))
    ? name.replace(/./gu, (letter) => ROUND_BRACKETS[letter.normalize('NFKC')] ?? letter)
    : name;

/** The name itself or, if it looks like one that is taken, the name with a number: "Sam 2". */
export const distinctName = (name: string, taken: readonly string[]): string =>
  unlikeAny(name, new Set(taken.map(outlineOf)));

/** The same for each name of a list, among those before it. */
export function distinctNames(names: readonly string[]): string[] {
  const outlines = new Set<string>();
  return names.map((name) => {
    const distinct = unlikeAny(name, outlines);
    outlines.add(outlineOf(distinct));
    return distinct;
  });
}
