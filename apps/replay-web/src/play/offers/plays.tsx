import { checkMove, handOf, knownCards } from '@ninelives/engine';
import { isFaceUp, type MoveOf } from '@ninelives/events';
import { Hand, Plus, Undo2, X } from 'lucide-react';
import { nameAt } from '../../table/names.ts';
import { mayCombine } from '../hand/picking.ts';
import { planPlay } from '../hand/plan.ts';
import { NameSheet } from '../sheets/NameSheet.tsx';
import type { Action, Offer, Situation } from './offer.ts';
import { combiningAdvice, reasonAgainst } from './reasons.ts';

export const goBack = ({ t, setStep }: Situation, run = () => setStep(null)): Action => ({
  id: 'back',
  label: t('back'),
  look: 'icon',
  icon: Undo2,
  shortcut: 'Escape',
  run,
});

function drawing({ game, seat, send, t }: Situation): Action[] {
  if (checkMove(game, seat, { type: 'draw' })) return [];
  return [{ id: 'draw', label: t('draw'), look: 'main', icon: Hand, shortcut: 'D', run: () => send({ type: 'draw' }) }];
}

/** Playing the picked cards, on one's turn or out of it, or else drawing. */
export function offerPlays(situation: Situation): Offer {
  const { game, seat, picked, step, setStep, send, t, words } = situation;
  const draw = drawing(situation);
  const last = picked.at(-1);
  if (last === undefined) {
    const usual = game.owed > 1 ? t('turnsHint', { count: game.owed }) : t('turnHint');
    const hint = isFaceUp(game.drawPile[0]) ? t('faceUpHint') : usual;
    return draw.length > 0 ? { hint, actions: draw } : { actions: [] };
  }

  const putBack: Action = { ...goBack(situation, situation.putBack), label: t('putBack'), icon: X, anyTime: true };
  const isCombining = step?.kind === 'combining';
  const combine = () => setStep({ kind: 'combining' });
  const adding: Action[] =
    !isCombining && mayCombine(game, seat, picked)
      ? [{ id: 'combine', label: t('combine'), look: 'small', icon: Plus, anyTime: true, run: combine }]
      : [];
  const plan = planPlay(game, seat, picked);
  if (plan.refused) {
    // The main place stays taken. Were it to offer the draw, a press meant to play would lose the turn.
    const blocked: Action = { id: 'play', label: t('cannotPlay'), look: 'main' };
    return {
      hint: `${words.name(last)}: ${words.text(last)}`,
      note: isCombining ? combiningAdvice(situation) : reasonAgainst(situation, plan.refused),
      actions: [{ ...putBack, look: 'small' }, ...adding, blocked],
    };
  }

  const { effect, plays, names } = plan;
  const hint = words.effectText(effect);
  if (names && step?.kind === 'naming') {
    const { play } = step;
    const held = play.target === undefined ? [] : knownCards(handOf(game, play.target));
    const sheet = <NameSheet names={names} held={held} onName={(name) => send({ ...play, name })} />;
    return { hint, actions: [{ ...goBack(situation), look: 'plain' }], sheet };
  }

  function playing(play: MoveOf<'play'>): Action {
    const action = words.effect(effect);
    const run = () => (names ? setStep({ kind: 'naming', play }) : send(play));
    const shortcut = plays.length === 1 ? 'P' : undefined;
    if (play.target === undefined)
      return { id: 'play', label: t('play', { action }), look: 'main', card: last, shortcut, run };
    const label = t('playOn', { action, name: nameAt(game, play.target) });
    return { id: `play-${play.target}`, label, look: 'main', seat: play.target, shortcut, run };
  }

  return {
    hint: plays.length > 1 ? `${t('chooseTarget')} ${hint}` : hint,
    note: isCombining && picked.length === 1 ? combiningAdvice(situation) : undefined,
    actions: [putBack, ...adding, ...plays.map(playing)],
  };
}
