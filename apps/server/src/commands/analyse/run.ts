import { fold, type Game, kittenOdds, type Review, reviewOf } from '@ninelives/engine';
import { printable } from '@ninelives/events';
import { UserError } from '../../platform/user-error.ts';
import { inputName, loadLog } from '../log-input.ts';
import { progressLine } from '../progress.ts';
import { reportUnsound, verifyNatively } from '../soundness.ts';
import { report } from './report.ts';

export interface AnalyseOptions {
  seat?: number;
  truth: boolean;
  effort: number;
  json: boolean;
}

function seatToReview({ seats }: Game, asked: number | undefined): number {
  const firstPlayer = seats.findIndex(({ player }) => player !== null);
  const seat = asked ?? Math.max(firstPlayer, 0);
  if (seat in seats) return seat;
  throw new UserError(`--seat ${seat}: the match has ${seats.length} seats, which count from 0`);
}

function finish(work: Iterable<Review>): Omit<Review, 'progress'> {
  const line = progressLine('Analysing');
  let result: Omit<Review, 'progress'> = { chances: [], turningPoints: [] };
  for (const { progress, ...soFar } of work) {
    result = soFar;
    line.show(progress);
  }
  line.clear();
  return result;
}

export async function run(file: string, { seat, truth, effort, json }: AnalyseOptions): Promise<void> {
  const log = await loadLog(file);
  const verification = verifyNatively(log);
  if (!verification.sound) return reportUnsound(file, log, verification);
  const game = fold(log.events);
  if (game.status === 'cancelled') {
    throw new UserError(`${inputName(file)}: the match was cancelled before the deal, so there is nothing to analyse`);
  }

  const standpoint = { seat: seatToReview(game, seat), truth };
  const odds = kittenOdds(log.events, standpoint);
  const analysis = { match: game.id, ...standpoint, odds, ...finish(reviewOf(log.events, standpoint, effort / 100)) };
  console.log(json ? JSON.stringify(analysis) : report(game, analysis).map(printable).join('\n'));
}
