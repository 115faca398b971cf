import { type FindingOf, KITTEN, type MatchEvent } from '@ninelives/events';
import { foldPerspectives } from '../../secrecy/perspectives.ts';
import { redact } from '../../secrecy/redact.ts';
import { viewOf } from '../../secrecy/view.ts';
import { listed, seatName } from './steps.ts';

/** For each card of the draw pile, the events that showed it to one seat. */
type Sightings = readonly (readonly number[])[];

function follow(pile: Sightings, event: MatchEvent, seat: number): Sightings {
  const shown = (cards: number) => pile.map((seqs, index) => (index < cards ? [...seqs, event.seq] : seqs));
  switch (event.type) {
    case 'dealt':
    case 'shuffled':
      return (event.drawPile ?? []).map(() => []);
    case 'foresaw':
      return shown(redact(event, seat).cards?.length ?? 0);
    case 'dug':
      return shown(redact(event, seat).card ? 1 : 0);
    case 'drew':
      return pile.toSpliced(event.depth ?? 0, 1);
    case 'buried':
      return [...pile, []];
    case 'hid': {
      const seqs = redact(event, seat).positions ? [event.seq] : [];
      return (event.positions ?? []).reduce((longer, position) => longer.toSpliced(position, 0, seqs), pile);
    }
    default:
      return pile;
  }
}

const numbered = (noun: string, numbers: readonly number[]) =>
  `${noun}${numbers.length === 1 ? '' : 's'} ${listed(numbers)}`;

function conclusion({ known, through }: Pick<FindingOf<'knowledge'>, 'known' | 'through'>): string {
  const kittens = known.filter(({ card }) => card === KITTEN).map(({ index }) => index + 1);
  const source = through.length > 0 ? `, through ${numbered('event', through)}` : '';
  if (kittens.length > 0) return `rightly knew of a kitten as ${numbered('card', kittens)} from the top${source}`;
  if (known.length > 0) return `rightly knew ${known.length} of the cards in the pile${source}, and no kitten`;
  if (through.length === 0) return 'had been shown no card that was in the draw pile';
  return `had seen cards of the pile${source}, but could no longer be sure of their places`;
}

/** What each seat had been shown of the draw pile by the step. Before the deal there is nothing to know. */
export function knowledgeFindings(log: readonly MatchEvent[], seq: number): FindingOf<'knowledge'>[] {
  const past = log.slice(0, seq);
  return foldPerspectives(past).seats.map((game, seat) => {
    const sightings = past.reduce<Sightings>((pile, event) => follow(pile, event, seat), []);
    const through = [...new Set(sightings.flat())].sort((one, other) => one - other);
    const { known } = viewOf(game, null);
    const sentence = `By event ${seq}, ${seatName(game, seat)} ${conclusion({ known, through })}.`;
    return { type: 'knowledge', claim: 'knew-the-kitten', seq, sentence, seat, known, through };
  });
}
