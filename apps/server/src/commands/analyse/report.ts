import {
  type Decision,
  type Estimate,
  type Game,
  GRADES,
  type Habits,
  isFault,
  narrate,
  type Review,
  redact,
  type Scene,
  type Standpoint,
  type Summary,
  scenesOf,
  type TurningPoint,
  type Viewer,
} from '@ninelives/engine';
import { type Line, lineInEnglish, type UnchainedEvent } from '@ninelives/events';
import { counted, nameOf } from '../words.ts';
import { HABITS, percent, points, sentenceOf } from './english.ts';

export type Analysis = Standpoint<Viewer> & Omit<Review, 'progress'> & { odds: readonly (number | null)[] };

const signed = (share: number) => `${points(share) > 0 ? '+' : ''}${points(share)}`;
const margined = (margin: number) => (margin > 0 ? ` ±${Math.ceil(margin * 100)}` : '');
const estimated = ({ value, margin }: Estimate) => `${percent(value)}${margined(margin)}`;
const tenths = (share: number) => (share * 100).toFixed(1);
const numbered = (seq: number, text: string) => `${String(seq).padStart(5)}  ${text}`;
const indented = (text: string) => `       ${text}`;
const told = (game: Game, line: Line) => lineInEnglish(line, ({ seat }) => nameOf(game, seat));

const split = ({ luck, choice, rivals }: Summary | TurningPoint) =>
  `luck ${signed(luck)}, own choices ${signed(choice)}, rivals' moves ${signed(rivals)}`;

function inColumns(table: readonly (readonly string[])[]): string[] {
  const widthOf = (column: number) => Math.max(...table.map((row) => row[column]?.length ?? 0));
  return table.map((row) => row.map((cell, column) => cell.padStart(widthOf(column))).join('  '));
}

function summaryInWords(summary: Summary): string[] {
  const { accuracy, grades, start, end } = summary;
  const counts = GRADES.filter((grade) => grades[grade] > 0).map((grade) => `${grade} ${grades[grade]}`);
  return [
    counts.length === 0
      ? 'The player made no decision.'
      : `Accuracy ${accuracy === null ? 'unclear' : percent(accuracy)}: ${counts.join(', ')}.`,
    `The chance of winning went from ${percent(start)} to ${percent(end)}: ${split(summary)}.`,
  ];
}

function faultInWords(game: Game, scene: Scene, { seq, grade, loss, margin, advice, reason }: Decision): string[] {
  const why = [advice, reason].flatMap((phrase) => (phrase ? sentenceOf(game, phrase) : []));
  return [
    numbered(seq, `${grade}, ${tenths(loss)} ±${tenths(margin)}: ${told(game, narrate(scene.event, scene.before))}`),
    indented(why.join(' ')),
  ];
}

function turningPointInWords(game: Game, point: TurningPoint): string[] {
  const { seq, story, before, after, better } = point;
  return [
    numbered(seq, story.map((line) => told(game, line)).join(' ')),
    indented(`${estimated(before)} to ${estimated(after)} (${split(point)})`),
    ...(better
      ? [indented(`${sentenceOf(game, better.phrase)} (${signed(better.gain.value)}${margined(better.gain.margin)})`)]
      : []),
  ];
}

/** About this many of the chances are printed, besides those before the turning points. */
const ROWS = 12;

function chancesInColumns(game: Game, { chances, odds, turningPoints }: Analysis): string[] {
  const isShown = ({ seq }: { seq: number }, index: number) =>
    index % Math.ceil(chances.length / ROWS) === 0 ||
    index === chances.length - 1 ||
    turningPoints.some(({ from }) => from === seq + 1);
  const rows = chances.filter(isShown).map(({ seq, seats, rollouts }) => {
    const risk = odds[seq - 1] ?? null;
    return [String(seq), risk === null ? '-' : percent(risk), ...seats.map(estimated), String(rollouts || '-')];
  });
  return inColumns([['event', 'kitten next', ...game.seats.map((_, seat) => nameOf(game, seat)), 'rollouts'], ...rows]);
}

const section = (title: string, lines: readonly string[]) => (lines.length > 0 ? ['', title, ...lines] : []);

export function reviewReport(game: Game, log: readonly UnchainedEvent[], analysis: Analysis): string[] {
  const { seat, truth, summary, decisions, turningPoints } = analysis;
  const whom = seat === null ? 'a spectator' : `${nameOf(game, seat)} in seat ${seat}`;
  const source = truth
    ? 'with the cards as they really lay'
    : seat === null
      ? 'from what was public'
      : 'from what that seat knew';
  const heading = `Match ${game.id} (${game.edition}), reviewed for ${whom}, ${source}.`;
  if (game.winner === null) return [heading, 'It was not played to its end, so there is nothing to review.'];

  const scenes = scenesOf(log.map((event) => redact(event, seat)));
  const faults = decisions.flatMap((decision) => {
    const scene = scenes[decision.seq - 1];
    return scene && isFault(decision.grade) ? faultInWords(game, scene, decision) : [];
  });
  return [
    heading,
    ...(summary ? ['', ...summaryInWords(summary)] : []),
    ...section('Faults by what the seat knew, with the points of winning chance that each gave up', faults),
    ...section(
      'Turning points',
      turningPoints.flatMap((point) => turningPointInWords(game, point)),
    ),
    ...section('Chances of winning if medium bots played on, with 95% margins', chancesInColumns(game, analysis)),
  ];
}

export function habitsReport(who: string, { matches, decisions, accuracy, habits }: Habits): string[] {
  const inMatches = (count: number) => counted(count, 'match', 'matches');
  const lines = habits.flatMap(({ kind, count, matches: some, lossPerMatch, worst }) => [
    `${HABITS[kind]}: ${counted(count, 'time')} in ${inMatches(some)}, costing ${tenths(lossPerMatch)} points a match.`,
    `  The worst cost ${tenths(worst.loss)}, at event ${worst.seq} of ${worst.match}.`,
  ]);
  return [
    `${who} made ${counted(decisions, 'decision')} in ${inMatches(matches)}${accuracy === null ? '' : `, with an accuracy of ${percent(accuracy)}`}.`,
    '',
    ...(lines.length > 0 ? lines : ['No fault was found.']),
  ];
}
