import type { FindingOf, MatchEvent } from '@ninelives/events';
import { kittenChance } from '../../knowledge/chances.ts';
import { redact } from '../../secrecy/redact.ts';
import { viewOf } from '../../secrecy/view.ts';
import { fold } from '../../state/evolve.ts';
import { type Inquiry, type Judgement, movesIn, type Remark, remark } from './inquiry.ts';
import { type Trail, trailsOf } from './sightings.ts';
import { kittenInQuestion } from './which-kitten.ts';

const claim = 'knew-the-kitten';

interface Witness {
  figures: Omit<FindingOf<'knowledge'>, 'sentence'>;
  remark: Remark;
  hadSeen: boolean;
}

/** The kitten's trail, up to the last event at which it lay in the pile and mattered. */
interface Sought {
  log: readonly MatchEvent[];
  piles: readonly (readonly Trail[])[];
  kitten: Trail;
  until: number;
}

/**
 * What a seat knew of the kitten when it last chose. A pass is no choice about the pile. A seat that has not chosen
 * since it saw the kitten, or since the kitten went in, is judged at that moment instead.
 */
function question({ scenes, game }: Inquiry, { log, piles, kitten, until }: Sought, seat: number): Witness {
  const choice = movesIn(scenes.slice(kitten.since, until + 1)).findLast(
    ({ event }) => event.seat === seat && event.type !== 'passed' && event.by !== 'clock',
  );
  const seenIn = ({ sightings }: Trail, by: number) =>
    sightings.filter((seen) => (seen.seat ?? seat) === seat && seen.seq <= by);
  const seen = seenIn(kitten, until);
  const seq = Math.max(kitten.since, choice?.before.seq ?? 0, seen.at(-1)?.seq ?? 0);
  const pile = piles[seq] ?? [];
  const depth = pile.indexOf(kitten);

  const asItKnew = fold(log.slice(0, seq).map((event) => redact(event, seat)));
  const { known } = viewOf(asItKnew, null);
  const knew = kittenChance(asItKnew, depth) === 1;
  const because = knew ? (seen.at(-1)?.how ?? 'deduced') : null;
  const through = [...new Set(pile.flatMap((trail) => seenIn(trail, seq).map((sighting) => sighting.seq)))];

  const key = because ?? (seen.length > 0 ? 'unsure' : 'nothing');
  const see = new Set([seen.at(-1)?.seq, choice?.before.seq === seq && key !== 'nothing' ? seq + 1 : undefined]);
  const said = remark(game, `knew.${key}`, { seat, place: depth + 1 }, ...[...see].flatMap((found) => found ?? []));
  return {
    figures: { type: 'knowledge', claim, seq, seat, knew, because, known, through: through.sort((a, b) => a - b) },
    remark: { ...said, eyes: seat },
    hadSeen: seen.length > 0,
  };
}

function verdictOn({ game }: Inquiry, others: readonly Witness[]): Pick<Judgement, 'answer' | 'verdict'> {
  const seatsOf = (some: readonly Witness[]) => some.map(({ figures }) => figures.seat);
  const knowers = others.filter(({ figures }) => figures.knew);
  const [only] = knowers;
  if (knowers.length > 1 && knowers.some(({ figures }) => figures.because !== 'face-up'))
    return { answer: 'yes', verdict: remark(game, 'kitten.several', { seats: seatsOf(knowers) }) };
  if (only?.figures.because) {
    return { answer: 'yes', verdict: remark(game, `kitten.${only.figures.because}`, { seat: only.figures.seat }) };
  }
  const seats = seatsOf(others.filter(({ hadSeen }) => hadSeen));
  return seats.length > 0
    ? { answer: 'partly', verdict: remark(game, 'kitten.unsure', { seats }) }
    : { answer: 'no', verdict: remark(game, 'kitten.nobody', {}) };
}

/** "They knew where the kitten was": what each seat knew of that one kitten. */
export function judgeKnowledge(inquiry: Inquiry): Judgement {
  const { scenes, game, seat } = inquiry;
  const log = scenes.map(({ event }) => event);
  const piles = trailsOf(log);
  const meant = kittenInQuestion(inquiry);
  const kitten = meant && piles[meant.seq]?.[meant.depth];
  if (!meant || !kitten)
    return { claim, answer: 'no', verdict: remark(game, 'kitten.none', {}), details: [], findings: [] };

  const findings = game.seats.map((_, each) => question(inquiry, { log, piles, kitten, until: meant.seq }, each));
  const rank = ({ figures, hadSeen }: Witness) => (figures.seat === seat ? 3 : figures.knew ? 0 : hadSeen ? 1 : 2);
  const ranked = findings.toSorted((one, other) => rank(one) - rank(other));
  const { answer, verdict } = verdictOn(inquiry, ranked.slice(0, -1));
  const caveat = answer === 'yes' ? [] : [remark(game, 'kitten.caveat', {})];
  return {
    claim,
    answer,
    verdict,
    details: [meant.said, ...ranked.map((found) => found.remark), ...caveat],
    findings,
  };
}
