import type { AdviceKey, Game, HabitKind, Phrase, ReasonKey } from '@ninelives/engine';
import { nameOf, titleOf } from '../words.ts';

/** The review's messages, as the command line words them. */
export const ADVICE: Record<AdviceKey | ReasonKey, string> = {
  'advice.draw': 'Drawing was better.',
  'advice.play': 'Playing {{cards}} was better.',
  'advice.playOn': 'Playing {{cards}} on {{whom}} was better.',
  'advice.playFor': 'Playing {{cards}} for {{name}} was better.',
  'advice.playOnFor': 'Playing {{cards}} on {{whom}} for {{name}} was better.',
  'advice.nope': 'Saying Nope was better.',
  'advice.pass': 'Passing was better.',
  'advice.defuse': 'Staying alive was better.',
  'advice.revive': 'Reviving {{whom}} was better.',
  'advice.explode': 'Exploding was better.',
  'advice.hide': 'Hiding it as card {{place}} from the top was better.',
  'advice.give': 'Giving {{cards}} was better.',
  'advice.keep': 'Keeping the top card was better.',
  'advice.digOn': 'Digging past the top card was better.',
  'advice.alter': 'The order {{cards}} was better.',

  'reason.kittenOnTop': 'The top card was a kitten, and {{cards}} avoids it.',
  'reason.riskyDraw': 'The risk of a kitten was {{risk}}, and {{cards}} avoids that draw.',
  'reason.lookFirst': 'The risk of a kitten was {{risk}}, and {{cards}} shows what is coming.',
  'reason.safeDraw': 'The top card was safe, so {{cards}} could wait.',
  'reason.lowRisk': 'The risk of a kitten was only {{risk}}, so {{cards}} could wait.',
  'reason.endsMoreTurns': 'Several turns were owed, and {{cards}} ends them all.',
  'reason.keepCards': '{{cards}} was worth more in the hand.',
  'reason.keepSaver': 'That gave up {{name}}, which saves a life.',
  'reason.giveCheaper': '{{cards}} is missed less than {{name}}.',
  'reason.takeBack': 'Five different cards take back {{name}}.',
  'reason.steal': '{{cards}} takes a card from {{whom}}.',
  'reason.demand': '{{cards}} can take {{name}} from {{whom}}.',
  'reason.betterTarget': 'There was more to gain against {{whom}}.',
  'reason.stayAlive': '{{name}} was in the hand, and saves a life.',
  'reason.cloneFirst': 'A Clone would have done, and kept {{name}}.',
  'reason.weakerRival': '{{whom}} would come back as the lesser threat.',
  'reason.ownKitten': 'That left a kitten where the same player had to draw.',
  'reason.kittenForRival': 'As card {{place}}, the kitten comes to {{whom}} if everyone draws.',
  'reason.kittenAway': 'As card {{place}}, the kitten stays out of the way for longer.',
  'reason.stopTheft': 'A Nope stops {{whom}} from taking a card.',
  'reason.stopDodge': 'A Nope makes {{whom}} face the draw, at a risk of {{risk}}.',
  'reason.stopPlay': 'A Nope stops {{cards}}.',
  'reason.restorePlay': 'A Nope lets {{cards}} happen after all.',
  'reason.keepNope': 'Too little was at stake to spend a Nope.',
  'reason.digPastKitten': 'The top card was a kitten, and the next might not be.',
  'reason.keepSafeCard': 'The top card was safe, and the next might be a kitten.',
  'reason.watch': '{{cards}} shows where the kitten goes.',
  'reason.winsMore': 'It won more often when both were played out in the same deals.',
};

export const HABITS: Record<HabitKind, string> = {
  'risky-draw': 'Drawing into danger with a way out in hand',
  'wasted-card': 'Spending cards too soon',
  'lost-saver': 'Parting with a saver',
  'costly-gift': 'Giving away a good card',
  'missed-steal': 'Passing up a card that could be taken',
  'wrong-target': 'Picking the wrong target',
  'missed-nope': 'Letting a costly play through',
  'wasted-nope': 'Saying Nope for too little',
  'poor-placing': 'Putting a kitten in the wrong place',
  'gave-up': 'Exploding with a saver in hand',
  other: 'Other mistakes',
};

export const points = (share: number): number => Math.round(share * 100);

/** 0% and 100% are kept for what is certain. */
export function percent(share: number): string {
  if (share > 0 && share < 0.005) return '<1%';
  return share < 1 && share >= 0.995 ? '>99%' : `${points(share)}%`;
}

export function sentenceOf(game: Game, { key, whom, cards = [], name, risk = 0, place }: Phrase): string {
  const blanks: Record<string, unknown> = {
    whom: whom === undefined ? '' : nameOf(game, whom),
    cards: cards.map(titleOf).join(key === 'advice.alter' ? ', ' : ' + '),
    name: name && titleOf(name),
    risk: percent(risk),
    place,
  };
  return ADVICE[key].replace(/{{(\w+)}}/g, (_, blank: string) => String(blanks[blank]));
}
