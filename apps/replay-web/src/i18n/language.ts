import { createInstance } from 'i18next';
import { stored, useStored } from '../storage/stored.ts';
import { bestLanguage, LANGUAGES, type Language } from './languages.ts';

export const language = stored<Language>(
  'language',
  (found) => LANGUAGES.find((known) => known === found) ?? bestLanguage(globalThis.navigator?.languages ?? []),
);

export const useLanguage = (): Language => useStored(language);

export const i18n = createInstance();
void i18n.init({ resources: {}, fallbackLng: 'en', initAsync: false, keySeparator: false, showSupportNotice: false });
