// The letters are matched up here and not by SQL's `lower`, which knows only those of the database's own locale.
import { type RawBuilder, sql } from 'kysely';

/** Arabic keyboards and Persian ones write these letters with different code points. */
const PERSIAN_FORMS: Record<string, string> = { ي: 'ی', ى: 'ی', ك: 'ک' };

/** What a reader passes over: accents, vowel signs and the half-space inside Persian words. */
const UNREAD = /[\u0300-\u036f]|[\u064b-\u0655]|\u200c/gu;

const plainOf = (text: string): string =>
  [...text.normalize('NFD').replace(UNREAD, '').normalize('NFC')]
    .map((letter) => PERSIAN_FORMS[letter] ?? letter.toLowerCase())
    .join('');

/** Every character up to the end of the general punctuation, which takes in the alphabets that have case or accents. */
const CHARACTERS = Array.from({ length: 0x2070 }, (_, code) => String.fromCharCode(code));
const VARIANTS = CHARACTERS.map((written) => ({ written, plain: plainOf(written) })).filter(
  ({ written, plain }) => written !== plain && plain.length <= 1,
);
const DROPPED = VARIANTS.flatMap(({ written, plain }) => (plain === '' ? written : [])).join('');

/** A condition: `column` holds `text`, whatever the case and the accents. */
export function holdsText(column: RawBuilder<unknown>, text: string): RawBuilder<boolean> {
  const sought = plainOf(text.trim());
  const variants = VARIANTS.filter(({ plain }) => plain !== '' && sought.includes(plain));
  // `translate` drops the characters that have no partner in its third argument.
  const written = variants.map((variant) => variant.written).join('') + DROPPED;
  const plain = variants.map((variant) => variant.plain).join('');
  return sql`strpos(translate(${column}, ${written}, ${plain}), ${sought}) > 0`;
}

/** The same on a row with `seats`, for any of their names. */
export const hasSeatNamed = (text: string): RawBuilder<boolean> =>
  sql`exists (select from jsonb_array_elements(seats) as taken where ${holdsText(sql`taken ->> 'name'`, text)})`;
