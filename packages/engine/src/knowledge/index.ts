export { kittenChance, riskAt } from './chances.ts';
