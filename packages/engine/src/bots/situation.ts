import type { Card, Effect, View } from '@ninelives/events';
import { EDITIONS } from '../editions/editions.ts';
import { riskAt } from '../knowledge/chances.ts';
import type { Caution, Style } from './styles.ts';

/** What a bot makes of its view. */
export interface Situation {
  view: View;
  style: Style;
  seat: number;
  hand: readonly Card[];
  saver: Card;
  /** Which of a style's thresholds apply. */
  footing: keyof Caution;
  /** The other living seats, in the order in which they play after this one. */
  rivals: readonly number[];
  /** The chance of a kitten on top, and what that would be after a shuffle. */
  risk: number;
  shuffledRisk: number;
  knowsTop: boolean;
}

const DODGES: readonly (Card | Effect)[] = ['skip', 'super-skip', 'attack', 'attack-of-the-dead', 'dig-deeper'];

/** Whether a card ends a turn without drawing the top card blind. */
export const isDodge = (card: Card | Effect | undefined): boolean => card !== undefined && DODGES.includes(card);

export function livingAfter({ seats }: View, seat: number): number[] {
  const others = seats.map((_, step) => (seat + step) % seats.length).slice(1);
  return others.filter((other) => seats[other]?.alive);
}

const kittensInPile = (view: View) => view.seats.filter(({ alive }) => alive).length - 1 - view.kittens;

/** A view has no history, so the last discards must tell whether someone has just hidden or dodged a kitten. */
function suspicion({ discard, pending, known, attacked, owed }: View, seat: number, saver: Card, style: Style): number {
  if (pending && pending.seat !== seat && isDodge(pending.effect)) return style.fearOfDodge;
  if (known.length > 0) return 0;
  const [last, before] = discard.filter((card) => card !== 'nope').reverse();
  if (last === saver) return style.fearOfPlant;
  const isFreshAttack = attacked && owed > 1;
  return isDodge(last) && (isFreshAttack || before === 'see-the-future') ? style.fearOfDodge : 0;
}

export function readSituation(view: View, seat: number, style: Style): Situation {
  const hand = view.hand ?? [];
  const { saver } = EDITIONS[view.edition];
  const knowsTop = view.known[0]?.index === 0;
  const plainRisk = riskAt(view, 0);
  return {
    view,
    style,
    seat,
    hand,
    saver,
    footing: hand.includes(saver) ? 'saved' : 'unsaved',
    rivals: livingAfter(view, seat),
    risk: knowsTop || plainRisk === 0 ? plainRisk : Math.max(plainRisk, suspicion(view, seat, saver, style)),
    shuffledRisk: kittensInPile(view) / Math.max(view.drawPile, 1),
    knowsTop,
  };
}
