import { chanceCalibration, oddsCalibration } from './calibration.ts';
import { moveCost, reviewCost } from './cost.ts';
import { strength } from './strength.ts';

/** Each gives the rows of one table. All but the times repeat exactly. */
export const PARTS = new Map<string, () => object[]>([
  ['strength', strength],
  ['cost', moveCost],
  ['odds', oddsCalibration],
  ['calibration', chanceCalibration],
  ['review', reviewCost],
]);
