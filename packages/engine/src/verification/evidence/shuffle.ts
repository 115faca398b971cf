import { commitmentOf, type Fact, type FindingOf } from '@ninelives/events';
import { shuffled } from '../../chance/random.ts';
import { chanceStream } from '../../chance/streams.ts';
import { deal } from '../../editions/deal.ts';
import type { Game } from '../../state/game.ts';
import { editionOf, knownCards, seatsWhere } from '../../state/seats.ts';
import { firstDifference } from '../faults.ts';
import { listed, type Step, seatName } from './steps.ts';

function recompute({ event, before }: Step) {
  const random = chanceStream(before);
  if (event.type === 'shuffled') return { type: event.type, drawPile: shuffled(knownCards(before.drawPile), random) };
  return deal(editionOf(before), before.seats.length, random) as Extract<Fact, { type: 'dealt' }>;
}

function sources(game: Game): string {
  const names = seatsWhere(game, (seat) => Boolean(game.seats[seat]?.entropy)).map((seat) => seatName(game, seat));
  const seed = `the seed behind commitment ${game.commitment.slice(0, 12)}…`;
  return names.length > 0
    ? `${seed} and the entropy that ${listed(names)} added afterwards`
    : `${seed} alone (no player added entropy, so the server could have picked that seed)`;
}

/** Recomputes the last shuffle by the step, or else the deal. */
export function shuffleFindings(steps: readonly Step[], seq: number): FindingOf<'shuffle'>[] {
  const step = steps.findLast(({ event }) => event.type === 'dealt' || (event.type === 'shuffled' && event.seq <= seq));
  if (!step?.before.seed) return [];
  const { event, before } = step;
  const { commitment, seed } = step.before;
  const outcome = recompute(step);
  const agrees = commitmentOf(seed) === commitment && !firstDifference({ ...event, ...outcome }, event);
  const isDeal = event.type === 'dealt';
  const result = agrees ? `the same ${outcome.drawPile.length} cards in the same order` : 'another order than the log';
  return [
    {
      type: 'shuffle',
      claim: 'rigged-shuffle',
      seq: event.seq,
      sentence: `The ${isDeal ? 'deal' : 'shuffle'} at event ${event.seq}, made again from ${sources(before)}, gives ${result}.`,
      deal: isDeal,
      commitment,
      seed,
      entropy: before.seats.map(({ entropy }) => entropy),
      recomputed: knownCards(outcome.drawPile),
      agrees,
    },
  ];
}
