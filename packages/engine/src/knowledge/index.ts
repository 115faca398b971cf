export { kittenChance, riskAt } from './chances.ts';
export * from './sightings.ts';
