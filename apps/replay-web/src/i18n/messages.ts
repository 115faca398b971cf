import { createElement, Fragment, type ReactNode } from 'react';
import { i18n, LANGUAGES, type Language, useLanguage } from './language.ts';
import { remembering } from './remembering.ts';

type PluralKey<Key> = Key extends `${infer Stem}_other` ? `${Stem}_${Intl.LDMLPluralRule}` : never;

/** The type of a translation: the keys of the English messages, and any more plural forms that its language has. */
export type Translation<English> = Record<keyof English, string> & Partial<Record<PluralKey<keyof English>, string>>;

/** `cards_one` and `cards_other` are asked for as `cards`, with a `count`. */
export type MessageKey<English> = keyof English extends infer Key extends string
  ? Key extends `${infer Stem}_${'zero' | 'one' | 'other'}`
    ? Stem
    : Key
  : never;

interface Translate<Key extends string> {
  /** Fills each `{{placeholder}}`. Numbers get the language's digits; pass players' names through `isolate`. */
  (key: Key, values?: Record<string, string | number>): string;
  /** The same with elements for values, such as `<Name>`. */
  rich(key: Key, values: Record<string, ReactNode>): ReactNode;
  number(value: number, options?: Intl.NumberFormatOptions): string;
  language: Language;
}

interface Messages<Key extends string> {
  /** A hook: the translator for the current language, which keeps its identity until that changes. */
  (): Translate<Key>;
  in(language: Language): Translate<Key>;
}

/** Registers one feature's messages, which so load with the feature's own code. */
export function defineMessages<English extends Record<string, string>>(
  namespace: string,
  catalogue: { en: English } & Record<Exclude<Language, 'en'>, Translation<NoInfer<English>>>,
): Messages<MessageKey<English>> {
  for (const language of LANGUAGES) i18n.addResourceBundle(language, namespace, catalogue[language]);
  const translatorFor = remembering((language: Language) => translator(namespace, language));
  const useMessages = () => translatorFor(useLanguage());
  return Object.assign(useMessages, { in: translatorFor });
}

function translator(namespace: string, language: Language): Translate<string> {
  const lookUp = i18n.getFixedT(language, namespace);
  const plurals = new Intl.PluralRules(language);
  const digitsFor = remembering((options?: Intl.NumberFormatOptions) => new Intl.NumberFormat(language, options));
  const digits = digitsFor();
  // Some languages count 0 as `one`, whose text may spell out "one".
  const formOf = (count: number) => (count === 0 ? 'zero' : plurals.select(count));
  const templateOf = remembering((key: string, form?: Intl.LDMLPluralRule) => {
    const keys = form ? [`${key}_${form}`, `${key}_other`, key] : [key];
    return lookUp(keys, { skipInterpolation: true }).split(/\{\{(\w+)\}\}/);
  });

  // Values go in here, in one pass. i18next and react-i18next fill one blank after another, so they would take a
  // player named "{{taker}}" for the next blank.
  function parts(key: string, values: Record<string, ReactNode> = {}): ReactNode[] {
    return templateOf(key, typeof values.count === 'number' ? formOf(values.count) : undefined)
      .map((part, index) => (index % 2 === 0 ? part : values[part]))
      .map((part) => (typeof part === 'number' ? digits.format(part) : part));
  }

  return Object.assign((key: string, values?: Record<string, string | number>) => parts(key, values).join(''), {
    rich: (key: string, values: Record<string, ReactNode>) => createElement(Fragment, null, ...parts(key, values)),
    number: (value: number, options?: Intl.NumberFormatOptions) =>
      (options ? digitsFor(options) : digits).format(value),
    language,
  });
}
