import { legalMoves, rulesetOf } from '@ninelives/engine';
import { asHidden, type Card, isFaceUp, type MoveOf } from '@ninelives/events';
import { Bomb } from 'lucide-react';
import { nameAt } from '../../table/names.ts';
import { DeathSheet } from '../sheets/DeathSheet.tsx';
import { HideSheet } from '../sheets/HideSheet.tsx';
import type { Action, Offer, Situation } from './offer.ts';
import { goBack } from './plays.tsx';

export function offerKitten(situation: Situation): Offer {
  const { game, seat, step, setStep, send, t, words } = situation;
  const { saver, revival } = rulesetOf(game);
  const saves = legalMoves(game, seat).filter((move) => move.type === 'defuse');
  const savesWith = (card: Card) => saves.filter((save) => (save.card ?? saver) === card);
  const die = () => send({ type: 'explode' });
  const explode: Action = { id: 'explode', label: t('explode'), icon: Bomb, run: die };

  function reviving(save: MoveOf<'defuse'>): Action[] {
    if (save.revive === undefined) return [];
    const label = t('revive', { name: nameAt(game, save.revive) });
    return [{ id: `revive-${save.revive}`, label, look: 'main', seat: save.revive, run: () => send(save) }];
  }

  function saving(card: Card, index: number): Action {
    const [save, ...alternatives] = savesWith(card);
    const action: Action = { id: card, label: words.name(card), look: 'main', card, shortcut: index ? undefined : 'P' };
    if (!save || alternatives.length > 0) return { ...action, run: () => setStep({ kind: 'reviving', saver: card }) };
    const note = save.revive === undefined ? undefined : t('revives', { name: nameAt(game, save.revive) });
    return { ...action, note, run: () => send(save) };
  }

  if (saves.length === 0) return { hint: t('doomedHint'), actions: [{ ...explode, look: 'nope', shortcut: 'P' }] };
  if (step?.kind === 'reviving') {
    return { hint: t('reviveHint'), actions: [goBack(situation), ...savesWith(step.saver).flatMap(reviving)] };
  }
  if (step?.kind === 'dying') {
    const sheet = <DeathSheet mayReturn={revival} onConfirm={die} onCancel={() => setStep(null)} />;
    return { hint: t('saveHint'), actions: [{ ...goBack(situation), look: 'plain' }], sheet };
  }
  const savers = [...new Set(saves.map(({ card }) => card ?? saver))];
  return {
    hint: t('saveHint'),
    actions: [{ ...explode, run: () => setStep({ kind: 'dying' }) }, ...savers.map(saving)],
  };
}

export function offerHide(situation: Situation): Offer {
  const { game, step, setStep, send, t } = situation;
  const { placed, position } = step?.kind === 'hiding' ? step : { placed: [], position: 0 };
  const positions = [...placed, position];
  const isLast = positions.length === game.kittens;
  const goesFaceUp = isFaceUp(game.toHide.map(asHidden)[placed.length]);
  const place: Action = {
    id: 'hide',
    label: t(isLast ? 'hideHere' : 'hideNext'),
    look: 'main',
    shortcut: 'P',
    run: () =>
      isLast ? send({ type: 'hide', positions }) : setStep({ kind: 'hiding', placed: positions, position: 0 }),
  };
  return {
    hint: t(game.watchers.length > 0 ? 'hideWatched' : goesFaceUp ? 'hideFaceUp' : 'hideHint'),
    actions: placed.length > 0 ? [goBack(situation), place] : [place],
    sheet: (
      <HideSheet
        key={placed.length}
        title={t(placed.length > 0 ? 'hideSecond' : isLast ? 'hideOnly' : 'hideFirst')}
        pile={game.drawPile}
        kittens={game.toHide}
        placed={placed}
        position={position}
        onMove={(to) => setStep({ kind: 'hiding', placed, position: to })}
      />
    ),
  };
}
