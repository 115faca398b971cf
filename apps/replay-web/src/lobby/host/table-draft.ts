import { type Clock, DEFAULT_CLOCK, type RulesChoice, type Visibility } from '@ninelives/events';
import { isZombieForTen } from '../../editions/boxes.ts';
import { planFor, type Wishes } from './wishes.ts';

type Times = Pick<Clock, 'turnMs' | 'nopeMs'>;

/** The host form as it is filled in, which need not be playable yet. */
export interface TableDraft {
  wishes: Wishes;
  visibility: Visibility;
  clock: Times;
}

export type TableSettings = RulesChoice & { seats: number; visibility: Visibility; clock: Times };

export function draftOf(settings: RulesChoice & Partial<TableSettings>): TableDraft {
  const { edition, packs = [], houseRules = {}, seats = 4, visibility = 'public', clock = DEFAULT_CLOCK } = settings;
  const wishes = { seats, box: edition, imploding: packs.includes('imploding'), houseRules };
  const readyMade: Wishes = { ...wishes, box: 'zombie-for-ten', houseRules: { ...houseRules, deck: undefined } };
  const isReadyMade = isZombieForTen(settings) && planFor(readyMade).box === readyMade.box;
  return {
    wishes: isReadyMade ? readyMade : wishes,
    visibility,
    clock: { turnMs: clock.turnMs, nopeMs: clock.nopeMs },
  };
}

/** Null while the rules cannot be played. */
export function settingsOf({ wishes, visibility, clock }: TableDraft): TableSettings | null {
  const { choice, problem } = planFor(wishes);
  return problem ? null : { ...choice, seats: wishes.seats, visibility, clock };
}
