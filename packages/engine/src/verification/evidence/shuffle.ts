import { commitmentOf, type Fact } from '@ninelives/events';
import { shuffled } from '../../chance/random.ts';
import { chanceStream } from '../../chance/streams.ts';
import { deal } from '../../editions/deal.ts';
import { rulesetOf } from '../../editions/ruleset.ts';
import { knownCards, seatsWhere } from '../../state/seats.ts';
import type { Scene } from '../../story/scenes.ts';
import { firstDifference } from '../faults.ts';
import { type Inquiry, type Judgement, remark } from './inquiry.ts';

const claim = 'rigged-shuffle';
const ANSWERS = { agrees: 'no', differs: 'yes', unproven: 'unproven' } as const;

function madeAgain({ event, before }: Scene) {
  const random = chanceStream(before);
  if (event.type === 'shuffled') return { type: event.type, drawPile: shuffled(knownCards(before.drawPile), random) };
  return deal(rulesetOf(before), before.seats.length, random) as Extract<Fact, { type: 'dealt' }>;
}

/** "The shuffle was rigged": the action's own shuffle or, if it made none, the one that the pile last came from. */
export function judgeShuffle({ scenes, game, action }: Inquiry): Judgement {
  const scene = scenes.findLast(
    ({ event }) => event.type === 'dealt' || (event.type === 'shuffled' && event.seq <= action.to),
  );
  if (!scene?.before.seed) {
    return { claim, answer: 'no', verdict: remark(game, 'shuffle.neverDealt', {}), details: [], findings: [] };
  }
  const { event, before } = scene;
  const { commitment, seed } = scene.before;
  const outcome = madeAgain(scene);
  const agrees = commitmentOf(seed) === commitment && !firstDifference({ ...event, ...outcome }, event);
  const seats = seatsWhere(before, (seat) => Boolean(before.seats[seat]?.entropy));

  const isDeal = event.type === 'dealt';
  const subject = event.seq >= action.from ? (isDeal ? 'deal' : 'shuffle') : isDeal ? 'unshuffled' : 'earlier';
  const result = !agrees ? 'differs' : seats.length > 0 ? 'agrees' : 'unproven';
  const verdict = remark(game, `${subject}.${result}`, {}, event.seq);
  const figures = {
    ...({ type: 'shuffle', claim } as const),
    ...{ seq: event.seq, deal: isDeal, commitment, seed, agrees },
    entropy: before.seats.map(({ entropy }) => entropy),
    recomputed: knownCards(outcome.drawPile),
  };
  const details = seats.length > 0 ? [remark(game, 'shuffle.entropy', { seats })] : [];
  return { claim, answer: ANSWERS[result], verdict, details, findings: [{ figures, remark: verdict }] };
}
