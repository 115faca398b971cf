export * from './english.ts';
export type { Estimate } from './estimates.ts';
export * from './odds.ts';
export type { Phrase } from './phrases.ts';
export * from './resuming.ts';
export * from './review.ts';
export type { Chances } from './survey.ts';
export * from './what-if.ts';
