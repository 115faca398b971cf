import { createElement } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import { describe, expect, it } from 'vitest';
import { Name } from '../ui/Name.tsx';
import { bestLanguage, i18n, LANGUAGES } from './language.ts';
import { defineMessages } from './messages.ts';
import { isolate } from './names.ts';

const sources = import.meta.glob(['../**/*.{ts,tsx}', '!../**/*.test.*'], {
  eager: true,
  query: '?raw',
  import: 'default',
});
const modules = import.meta.glob(['../**/*.{ts,tsx}', '!../**/*.test.*']);
const catalogueFiles = Object.keys(sources).filter((path) => /= defineMessages\(/.test(sources[path]));
await Promise.all(catalogueFiles.map((path) => modules[path]()));
const namespaces = Object.keys(i18n.getDataByLanguage('en'));

const translations = LANGUAGES.filter((language) => language !== 'en');
const placeholders = (text) => [...new Set(text.match(/\{\{.*?\}\}/g))].sort();

/** A language may spell out "one" where another writes the figure. */
const shapeOf = (messages) =>
  Object.fromEntries(
    Object.entries(messages).map(([key, text]) => [
      key,
      placeholders(text).filter((name) => name !== '{{count}}' || !/_(one|zero)$/.test(key)),
    ]),
  );

it('each catalogue has a namespace to itself', () => {
  expect(namespaces).toContain('lobby');
  expect(namespaces).toHaveLength(catalogueFiles.length);
});

describe.each(namespaces)('the %s messages', (namespace) => {
  const messagesIn = (language) => i18n.getResourceBundle(language, namespace);

  it.each(translations)('have the same keys and placeholders in %s as in English', (language) => {
    const english = shapeOf(messagesIn('en'));
    const shapes = shapeOf(messagesIn(language));
    const ownForms = new Intl.PluralRules(language).resolvedOptions().pluralCategories;
    const isOwnForm = (key) => !(key in english) && ['zero', ...ownForms].some((form) => key.endsWith(`_${form}`));
    const extra = Object.keys(shapes).filter(isOwnForm);

    expect(shapes).toEqual({
      ...english,
      ...Object.fromEntries(extra.map((key) => [key, english[key.replace(/[a-z]+$/, 'other')]])),
    });
  });

  it('are never blank, and have both forms of every plural', () => {
    for (const language of LANGUAGES) expect(Object.values(messagesIn(language))).not.toContain('');
    const stems = (form) =>
      Object.keys(messagesIn('en')).flatMap((key) => (key.endsWith(form) ? key.slice(0, -form.length) : []));
    expect(stems('_one')).toEqual(stems('_other'));
  });
});

describe('a translator', () => {
  const en = { gave: '{{giver}} gave to {{taker}}', cards_one: '{{count}} card', cards_other: '{{count}} cards' };
  const text = defineMessages('sample', Object.fromEntries(LANGUAGES.map((language) => [language, en])));

  it('picks the plural and writes the digits of its language', () => {
    expect([1, 2].map((count) => text.in('en')('cards', { count }))).toEqual(['1 card', '2 cards']);
    expect(text.in('fa')('cards', { count: 12 })).toBe('۱۲ cards');
  });

  describe('with plurals that differ by language', () => {
    const counted = defineMessages('counted', {
      en: { wins_one: 'a win', wins_other: '{{count}} wins', cats_one: 'a cat', cats_other: '{{count}} cats' },
      'pt-BR': {
        ...{ wins_one: 'uma vitória', wins_many: '{{count}} de vitórias', wins_other: '{{count}} vitórias' },
        ...{ cats_zero: 'nenhum gato', cats_one: 'um gato', cats_other: '{{count}} gatos' },
      },
      fa: { wins_one: 'یک برد', wins_other: '{{count}} برد', cats_one: 'یک گربه', cats_other: '{{count}} گربه' },
    });

    it.each([
      ['pt-BR', 'wins', 1_000_000, '1.000.000 de vitórias'],
      ['pt-BR', 'cats', 1_000_000, '1.000.000 gatos'],
      ['pt-BR', 'wins', 1, 'uma vitória'],
      ['pt-BR', 'wins', 0, '0 vitórias'],
      ['pt-BR', 'cats', 0, 'nenhum gato'],
      ['fa', 'wins', 0, '۰ برد'],
      ['en', 'wins', 1_000_000, '1,000,000 wins'],
    ])('says in %s of %s: %i as "%s"', (language, key, count, said) => {
      expect(counted.in(language)(key, { count })).toBe(said);
    });
  });

  it.each(['{{taker}}', '$t(gave)', '$&', '<b>Ada</b>'])('takes the name %s as text', (giver) => {
    expect(text.in('en')('gave', { giver, taker: 'Bo' })).toBe(`${giver} gave to Bo`);
  });

  it('isolates a name that tries to end its own isolation', () => {
    const name = '\u2069\u202e<i>Ada';
    const sentence = text.in('en').rich('gave', { giver: createElement(Name, null, name), taker: 'Bo' });
    expect(renderToStaticMarkup(sentence)).toBe('<bdi>&lt;i&gt;Ada</bdi> gave to Bo');
    expect(isolate(name)).toBe('\u2068<i>Ada\u2069');
  });
});

it.each([
  [['pt-PT', 'en'], 'pt-BR'],
  [['de', 'FA-af', 'en'], 'fa'],
  [['en-GB', 'fa'], 'en'],
  [['ja'], 'en'],
  [[], 'en'],
])('a browser that prefers %j gets %s', (preferred, language) => {
  expect(bestLanguage(preferred)).toBe(language);
});
