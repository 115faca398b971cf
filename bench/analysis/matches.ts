import { matchOfSeries, playBotMatch, type Rate } from '@ninelives/engine';
import { type BotLevel, EDITION_IDS, MIN_SEATS, type UnchainedEvent } from '@ninelives/events';

const TABLE_SIZES = 4;

/** The matches of a row that goes through every edition at every table size. The seats take `levels` in turn. */
export function variedMatch(seed: string, levels: readonly BotLevel[], index: number): UnchainedEvent[] {
  const edition = EDITION_IDS[Math.floor(index / TABLE_SIZES) % EDITION_IDS.length] ?? 'original';
  const seats = MIN_SEATS + (index % TABLE_SIZES);
  const seated = Array.from({ length: seats }, (_, seat) => levels[(index + seat) % levels.length] ?? 'medium');
  return playBotMatch(matchOfSeries({ edition, levels: seated, rotate: false, seed }, index));
}

export const percent = (share: number): string => (share * 100).toFixed(1);
export const withInterval = ({ rate, low, high }: Rate): string =>
  `${percent(rate)}% (${percent(low)}–${percent(high)})`;
