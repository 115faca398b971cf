export * from './check.ts';
export * from './results.ts';
export * from './seating.ts';
export * from './seeds.ts';
export * from './standings.ts';
