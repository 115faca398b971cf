import {
  ENGLISH_PHRASES,
  type Estimate,
  type Game,
  type Phrase,
  type Review,
  type Standpoint,
  type TurningPoint,
} from '@ninelives/engine';
import { nameOf, titleOf } from '../words.ts';

type Analysis = Standpoint & Omit<Review, 'progress'> & { odds: readonly (number | null)[] };

const points = (share: number) => Math.round(share * 100);
const percent = (share: number) => `${points(share)}%`;
const signed = (share: number) => `${points(share) > 0 ? '+' : ''}${points(share)}`;
const estimated = ({ value, margin }: Estimate) =>
  `${percent(value)}${margin > 0 ? ` ±${Math.ceil(margin * 100)}` : ''}`;

function sentenceOf(game: Game, { key, who, whom, cards = [], risk = 0, place }: Phrase): string {
  const name = (seat: number | undefined) => (seat === undefined ? '' : nameOf(game, seat));
  const blanks = new Map(
    Object.entries({
      who: name(who),
      whom: name(whom),
      cards: cards.map(titleOf).join(' + '),
      risk: percent(risk),
      place,
    }),
  );
  return ENGLISH_PHRASES[key].replace(/{{(\w+)}}/g, (_, blank: string) => String(blanks.get(blank)));
}

const CHOOSERS = { player: 'choice', clock: "the clock's choice", bot: "the bot's choice" };

function turningPointInWords(game: Game, seat: number, point: TurningPoint): string[] {
  const { seq, mover, by, story, before, after, luck, choice, better } = point;
  const split = mover === seat ? `luck ${signed(luck)}, ${CHOOSERS[by]} ${signed(choice)}` : `luck ${signed(luck)}`;
  const gain = better && `${signed(better.gain.value)} ±${Math.ceil(better.gain.margin * 100)}`;
  return [
    `${String(seq).padStart(5)}  ${story.map((phrase) => sentenceOf(game, phrase)).join(' ')}`,
    `       ${nameOf(game, seat)}: ${estimated(before)} to ${estimated(after)} (${split})`,
    ...(better ? [`       ${sentenceOf(game, better.phrase)} (${gain})`] : []),
  ];
}

function chancesInColumns(game: Game, { chances, odds }: Analysis): string[] {
  const header = ['event', 'kitten next', ...game.seats.map((_, seat) => nameOf(game, seat)), 'rollouts'];
  const rows = chances.map(({ seq, seats, rollouts }) => {
    const risk = odds[seq - 1] ?? null;
    return [String(seq), risk === null ? '-' : percent(risk), ...seats.map(estimated), String(rollouts || '-')];
  });
  const table = [header, ...rows];
  const widths = header.map((_, column) => Math.max(...table.map((row) => row[column]?.length ?? 0)));
  return table.map((row) => row.map((cell, column) => cell.padStart(widths[column] ?? 0)).join('  '));
}

export function report(game: Game, analysis: Analysis): string[] {
  const { seat, truth, turningPoints } = analysis;
  const source = truth ? 'with the cards as they really lay' : 'from what that seat knew';
  return [
    `Match ${game.id} (${game.edition}), reviewed for ${nameOf(game, seat)} in seat ${seat}, ${source}.`,
    '',
    'Chances of winning if medium bots played on, with 95% margins',
    ...chancesInColumns(game, analysis),
    '',
    turningPoints.length > 0 ? 'Turning points' : 'No step moved the chances by more than the noise.',
    ...turningPoints.flatMap((point) => turningPointInWords(game, seat, point)),
  ];
}
