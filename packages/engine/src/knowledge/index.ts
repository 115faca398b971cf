export { kittenChance } from './chances.ts';
