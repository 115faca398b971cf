import { stored } from '../storage/stored.ts';

export const THEMES = ['system', 'light', 'dark'] as const;
export type Theme = (typeof THEMES)[number];

export const theme = stored<Theme>('theme', (found) => THEMES.find((known) => known === found) ?? 'system');
