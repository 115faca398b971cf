import {
  decisionsOf,
  fold,
  type Game,
  HABIT_EFFORT,
  HABIT_MATCHES,
  habitsOf,
  kittenOdds,
  type Review,
  redact,
  reviewOf,
  seatAt,
} from '@ninelives/engine';
import { type MatchEvent, printable } from '@ninelives/events';
import { UserError } from '../../platform/errors.ts';
import { verifyNatively } from '../../platform/signing/native.ts';
import { inputName, loadLog } from '../log-input.ts';
import { progressLine } from '../progress.ts';
import { reportUnsound } from '../soundness.ts';
import { jsonStory } from './json-story.ts';
import { type Analysis, habitsReport, reviewReport } from './report.ts';
import { regularOf, type Subject, seatIn } from './seats.ts';

export interface AnalyseOptions extends Subject {
  spectator?: boolean;
  truth: boolean;
  effort: number;
  json: boolean;
}

interface Match {
  file: string;
  events: readonly MatchEvent[];
  game: Game;
}

const print = (lines: readonly string[]) => console.log(lines.map(printable).join('\n'));

function finish(work: Iterable<Review>): Omit<Review, 'progress'> {
  const line = progressLine('Analysing');
  let last: Review | undefined;
  for (last of work) line.show(last.progress);
  line.clear();
  if (!last) throw new Error('The review gave nothing.');
  const { progress: _, ...review } = last;
  return review;
}

function asJson({ events, game }: Match, analysis: Analysis): string {
  const turningPoints = analysis.turningPoints.map(({ story: lines, ...point }) => {
    const told = events
      .slice(point.seq - 1, point.to)
      .map((event) => (analysis.truth ? event : redact(event, analysis.seat)));
    const standIn = point.by !== 'player' && seatAt(game, point.mover).player !== null ? point.by : null;
    return { ...point, story: jsonStory(told, analysis.odds[point.seq - 2] ?? 0, standIn), lines };
  });
  return JSON.stringify({ ...analysis, turningPoints });
}

function review(match: Match, { spectator, truth, effort, json, ...subject }: AnalyseOptions): void {
  const { file, events, game } = match;
  if (game.status === 'cancelled') {
    throw new UserError(`${inputName(file)}: the match was cancelled before the deal, so there is nothing to analyse`);
  }
  const seat = spectator ? null : seatIn(file, game, subject);
  if (seat === undefined) throw new UserError(`${inputName(file)}: ${subject.player} did not play in this match`);
  const standpoint = { seat, truth };
  const odds = kittenOdds(events, standpoint);
  const analysis = { match: game.id, ...standpoint, odds, ...finish(reviewOf(events, standpoint, effort / 100)) };
  if (json) console.log(asJson(match, analysis));
  else print(reviewReport(game, events, analysis));
}

function habits(matches: readonly Match[], { spectator, truth, effort, json, ...asked }: AnalyseOptions): void {
  if (spectator || truth)
    throw new UserError(`--${truth ? 'truth' : 'spectator'} takes one log, since habits go by what the player knew`);
  const played = [...new Map(matches.map((match) => [match.game.id, match])).values()].filter(
    ({ game }) => game.winner !== null,
  );
  const subject =
    asked.seat === undefined ? { player: asked.player ?? regularOf(played.map(({ game }) => game)) } : asked;
  const latest = played
    .sort((one, other) => other.game.at - one.game.at || (one.game.id < other.game.id ? 1 : -1))
    .flatMap((match) => {
      const seat = seatIn(match.file, match.game, subject);
      return seat === undefined ? [] : { ...match, seat };
    })
    .slice(0, HABIT_MATCHES);
  const [first] = latest;
  if (!first)
    throw new UserError(
      subject.player
        ? `${subject.player} finished none of these matches`
        : 'none of these matches was played to its end',
    );

  const line = progressLine('Analysing');
  const graded = latest.map(({ game, events, seat }, index) => {
    line.show(index / latest.length);
    return { match: game.id, seat, decisions: [...decisionsOf(events, seat, (HABIT_EFFORT * effort) / 100)] };
  });
  line.clear();
  const found = habitsOf(graded);
  const who = subject.player === undefined ? `Seat ${first.seat}` : seatAt(first.game, first.seat).name;
  if (json) console.log(JSON.stringify({ player: subject.player ?? null, ...found, graded }));
  else print(habitsReport(who, found));
}

export async function run(files: readonly string[], options: AnalyseOptions): Promise<void> {
  const matches: Match[] = [];
  for (const file of files) {
    const log = await loadLog(file);
    const verification = verifyNatively(log);
    if (!verification.sound) return reportUnsound(file, log, verification);
    matches.push({ file, events: log.events, game: fold(log.events) });
  }
  const [only, second] = matches;
  if (only && !second) review(only, options);
  else habits(matches, options);
}
