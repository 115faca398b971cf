import { knownCards, legalMoves } from '@ninelives/engine';
import type { PromptKind } from '@ninelives/events';
import { AlterSheet } from '../sheets/AlterSheet.tsx';
import { DigSheet } from '../sheets/DigSheet.tsx';
import { offerHide, offerKitten } from './kittens.tsx';
import type { Offer, Situation } from './offer.ts';
import { offerPlays } from './plays.tsx';
import { offerClairvoyance, offerNope } from './windows.ts';

function offerGive({ picked: [card], send, t, words }: Situation): Offer {
  if (!card) return { hint: t('giveHint'), actions: [{ id: 'give', label: t('giveNothing'), look: 'main' }] };
  const label = t('give', { card: words.name(card) });
  const run = () => send({ type: 'give', card });
  return { hint: words.text(card), actions: [{ id: 'give', label, look: 'main', card, shortcut: 'P', run }] };
}

function offerDig({ game, send, t }: Situation): Offer {
  const dig = (keep: boolean) => send({ type: 'dig', keep });
  return {
    hint: t('digHint'),
    actions: [
      { id: 'keep', label: t('digKeep'), look: 'main', shortcut: 'D', run: () => dig(true) },
      { id: 'dig', label: t('digOn'), look: 'main', shortcut: 'N', run: () => dig(false) },
    ],
    sheet: <DigSheet pile={game.drawPile} onChoose={dig} />,
  };
}

function offerAlter({ game, seat, step, setStep, send, t }: Situation): Offer {
  const unchanged = legalMoves(game, seat).find((move) => move.type === 'alter')?.order ?? [];
  const order = step?.kind === 'ordering' ? step.order : unchanged;
  const label = t(order.every((index, place) => index === place) ? 'alterKeep' : 'alterDone');
  return {
    hint: t('alterHint'),
    actions: [{ id: 'alter', label, look: 'main', shortcut: 'P', run: () => send({ type: 'alter', order }) }],
    sheet: (
      <AlterSheet
        cards={knownCards(game.drawPile.slice(0, order.length))}
        order={order}
        onOrder={(next) => setStep({ kind: 'ordering', order: next })}
      />
    ),
  };
}

/** A prompt with no entry here does not compile. */
const OFFERS: Record<PromptKind, (situation: Situation) => Offer> = {
  turn: offerPlays,
  nope: offerNope,
  clairvoyance: offerClairvoyance,
  kitten: offerKitten,
  hide: offerHide,
  give: offerGive,
  dig: offerDig,
  alter: offerAlter,
};

/** A seat that is not asked may still play a Now card. */
export function offerFor(situation: Situation): Offer {
  const { prompt } = situation.game;
  if (!prompt) return { actions: [] };
  return OFFERS[prompt.seats.includes(situation.seat) ? prompt.kind : 'turn'](situation);
}
