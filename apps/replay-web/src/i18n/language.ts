import { createInstance } from 'i18next';
import { stored, useStored } from '../storage/stored.ts';

/** Each language under its own name. */
export const LANGUAGE_NAMES = { en: 'English', 'pt-BR': 'Português', fa: 'فارسی' } as const;
export type Language = keyof typeof LANGUAGE_NAMES;
export const LANGUAGES = Object.keys(LANGUAGE_NAMES) as Language[];

const baseOf = (tag: string) => tag.toLowerCase().split('-')[0];

/** The first of the browser's languages that we speak, in any of its regions. */
export function bestLanguage(preferred: readonly string[]): Language {
  const spoken = preferred.flatMap((tag) => LANGUAGES.filter((language) => baseOf(language) === baseOf(tag)));
  return spoken[0] ?? 'en';
}

export const language = stored<Language>(
  'language',
  (found) => LANGUAGES.find((known) => known === found) ?? bestLanguage(globalThis.navigator?.languages ?? []),
);

export const useLanguage = (): Language => useStored(language);

export const i18n = createInstance();
void i18n.init({ resources: {}, fallbackLng: 'en', initAsync: false, keySeparator: false, showSupportNotice: false });
