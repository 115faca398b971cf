import type { FindingOf } from '@ninelives/events';
import { annotationAt } from '../../story/narrate.ts';
import { type Inquiry, type Judgement, type MoveScene, movesIn, type Remark, remark } from './inquiry.ts';

const claim = 'not-my-move';

type Figures = Omit<FindingOf<'mover'>, 'sentence'>;

function figuresOf({ scenes, annotations }: Inquiry, { event, before }: MoveScene): Figures {
  const { seq, at, seat, move, by, moveId = null } = event;
  const departure = scenes
    .slice(0, by === 'bot' ? seq : 0)
    .flatMap((scene) => (scene.event.type === 'departed' && scene.event.seat === seat ? scene.event : []))
    .at(-1);
  const away = departure && (annotationAt(annotations, 'replaced', departure.seq) ?? departure).reason;
  const why = by === 'player' ? 'sent' : by === 'clock' ? 'timeout' : (away ?? 'bot-seat');
  const deadline = before.prompt?.deadline ?? at;
  return { type: 'mover', claim, seq, seat, move, moveId, by, why, at, deadline, awaySince: departure?.seq ?? null };
}

function inWords({ game }: Inquiry, as: 'mover' | 'moved', { seq, seat, why, at, deadline, awaySince }: Figures) {
  return remark(game, `${as}.${why}`, { seat, ms: at - deadline }, seq, ...(awaySince === null ? [] : [awaySince]));
}

/** A move that the player did send, for a prompt that the clock answered. */
function racesWithTheClock({ game, refusals, seat }: Inquiry, own: readonly Figures[]): Remark[] {
  return refusals.flatMap(({ seat: sender, cause, closedBy, receivedAt, deadline }) => {
    const isRace = (cause === 'late' || cause === 'delayed') && own.some(({ seq }) => seq === closedBy?.seq);
    if (!isRace || sender !== seat || deadline === null) return [];
    return remark(game, `moved.${cause}`, { ms: Math.abs(receivedAt - deadline) });
  });
}

/** "I never played that": who made each of the seat's moves in this action. */
export function judgeMover(inquiry: Inquiry): Judgement {
  const { game, disputed, seat } = inquiry;
  const moves = movesIn(disputed).map((scene) => figuresOf(inquiry, scene));
  const own = moves.filter((figures) => figures.seat === seat);
  const detail = (figures: Figures) => inWords(inquiry, 'moved', figures);
  // Nobody means a pass by "played", so passes decide only if the seat did nothing else.
  const deeds = own.filter(({ move }) => move.type !== 'pass');
  const meant = deeds.length > 0 ? deeds : own;
  const [main] = meant;

  if (!main) {
    const [opening] = moves;
    const verdict = opening
      ? remark(game, 'mover.another', { seat, target: opening.seat })
      : remark(game, 'mover.nobody', { seat });
    const findings = opening ? [{ figures: opening, remark: detail(opening) }] : [];
    return { claim, answer: 'yes', verdict, details: findings.map((found) => found.remark), findings };
  }

  const sent = meant.filter(({ by }) => by === 'player').length;
  const answer = sent === 0 ? 'yes' : sent === meant.length ? 'no' : 'partly';
  const verdict = answer === 'partly' ? remark(game, 'mover.partly', { seat }) : inWords(inquiry, 'mover', main);
  const rest = own.filter((figures) => figures !== main);
  const details = [
    ...(answer === 'partly' ? own : rest).map(detail),
    ...racesWithTheClock(inquiry, own),
    ...(sent > 0 ? [remark(game, 'mover.caveat', {})] : []),
  ];
  const findings = [
    { figures: main, remark: answer === 'partly' ? detail(main) : verdict },
    ...rest.map((figures) => ({ figures, remark: detail(figures) })),
  ];
  return { claim, answer, verdict, details, findings };
}
