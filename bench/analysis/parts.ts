import { plantedBlunders } from './blunders.ts';
import { evaluatorCalibration, oddsCalibration } from './calibration.ts';
import { confirmation } from './confirmation.ts';
import { moveCost, oddsCost, reviewCost } from './cost.ts';
import { strength } from './strength.ts';
import { train } from './train.ts';

/** Each gives the rows of one table. All but the times repeat exactly. */
export const PARTS = new Map<string, () => object[]>([
  ['review', reviewCost],
  ['odds-cost', oddsCost],
  ['cost', moveCost],
  ['blunders', plantedBlunders],
  ['confirmation', confirmation],
  ['calibration', evaluatorCalibration],
  ['odds', oddsCalibration],
  ['strength', strength],
  ['train', train],
]);
