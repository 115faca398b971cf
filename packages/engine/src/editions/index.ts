export * from './deal.ts';
export * from './editions.ts';
export * from './packs.ts';
export * from './problems.ts';
export * from './ruleset.ts';
