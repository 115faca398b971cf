import { type Counted, hasHouseRules, type Rate, type Series, type Statistics } from '@ninelives/engine';
import { printable } from '@ninelives/events';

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

const percent = (share: number) => `${(share * 100).toFixed(1)}%`;
const counted = (count: number, one: string, many: string) => `${count} ${count === 1 ? one : many}`;
const row = (label: string, value: string | number) => `  ${label.padEnd(LABEL_WIDTH)}${String(value).padStart(6)}`;

const rateRow = (label: string, { wins, rate, low, high }: Rate) =>
  `${row(label, wins)}  ${percent(rate).padStart(6)}  (${percent(low)} to ${percent(high)})`;

export function report(result: Series & Statistics & { key: string | undefined }): string {
  const { edition, packs = [], levels, rotate, seed, matches, key } = result;
  const changes = [...packs, ...(hasHouseRules(result) ? ['house rules'] : [])];
  const rules = changes.length > 0 ? `${edition} with ${changes.join(' and ')}` : edition;
  const table = `${levels.length} seats${rotate ? ', rotated' : ''}`;
  return [
    `${counted(matches, 'match', 'matches')} of ${rules}, ${table}, seed "${printable(seed)}"`,
    '\nWins by seat (95% interval)',
    ...result.bySeat.map((rate, seat) => rateRow(rotate ? `seat ${seat}` : `seat ${seat}, ${levels[seat]}`, rate)),
    '\nWins by level',
    ...result.byLevel.map((rate) => rateRow(`${rate.level}, ${counted(rate.seats, 'seat', 'seats')}`, rate)),
    '\nWins by turn order',
    ...result.byTurnOrder.map((rate, place) => rateRow(`plays ${PLACES[place]}`, rate)),
    '\nIn an average match',
    ...Object.entries(result.perMatch).map(([name, mean]) => row(COUNT_LABELS[name as Counted], mean.toFixed(1))),
    ...(key ? [`\nThe logs are sealed with the key ${key}`] : []),
  ].join('\n');
}
