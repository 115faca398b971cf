import { type Counted, type Rate, type Series, type Statistics, tidyChoice } from '@ninelives/engine';
import { printable, type RulesChoice } from '@ninelives/events';
import { counted } from '../words.ts';

const COUNT_LABELS: Record<Counted, string> = {
  moves: 'moves',
  draws: 'draws',
  plays: 'cards or combos played',
  nopes: 'Nopes',
  kittensDrawn: 'kittens drawn',
  saves: 'saves',
  revivals: 'revivals',
};

const PLACES = ['first', 'second', 'third', 'fourth', 'fifth', 'sixth', 'seventh', 'eighth', 'ninth', 'tenth'];
const LABEL_WIDTH = 26;

export const percent = (share: number) => `${(share * 100).toFixed(1)}%`;
const row = (label: string, value: string | number) => `  ${label.padEnd(LABEL_WIDTH)}${String(value).padStart(6)}`;

const rateRow = (label: string, { wins, rate, low, high }: Rate) =>
  `${row(label, wins)}  ${percent(rate).padStart(6)}  (${percent(low)} to ${percent(high)})`;

export function rulesInWords(rules: RulesChoice): string {
  const changes = [...(rules.packs ?? []), ...(tidyChoice(rules).houseRules ? ['house rules'] : [])];
  return changes.length > 0 ? `${rules.edition} with ${changes.join(' and ')}` : rules.edition;
}

export const keyInWords = (key: string | undefined): string[] =>
  key ? [`\nThe logs are sealed with the key ${key}`] : [];

export function report(result: Series & Statistics & { key: string | undefined }): string {
  const { levels, rotate, seed, matches, key } = result;
  const table = `${levels.length} seats${rotate ? ', rotated' : ''}`;
  return [
    `${counted(matches, 'match', 'matches')} of ${rulesInWords(result)}, ${table}, seed "${printable(seed)}"`,
    '\nWins by seat (95% interval)',
    ...result.bySeat.map((rate, seat) => rateRow(rotate ? `seat ${seat}` : `seat ${seat}, ${levels[seat]}`, rate)),
    '\nWins by level',
    ...result.byLevel.map((rate) => rateRow(`${rate.level}, ${counted(rate.seats, 'seat')}`, rate)),
    '\nWins by turn order',
    ...result.byTurnOrder.map((rate, place) => rateRow(`plays ${PLACES[place]}`, rate)),
    '\nIn an average match',
    ...Object.entries(result.perMatch).map(([name, mean]) => row(COUNT_LABELS[name as Counted], mean.toFixed(1))),
    ...keyInWords(key),
  ].join('\n');
}
