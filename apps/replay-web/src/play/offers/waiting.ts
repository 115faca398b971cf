import { FastForward } from 'lucide-react';
import type { Passing } from '../passing.ts';
import type { Action, Offer, Situation } from './offer.ts';

export const offerReturn = ({ t }: Situation, run: (() => void) | undefined): Offer => ({
  hint: t('awayHint'),
  actions: [{ id: 'return', label: t('comeBack'), look: 'main', anyTime: true, run }],
});

/** Adds "Pass until my turn" beside a window's buttons, or where there is nothing else to do. */
export function withPassing(offer: Offer, { t }: Situation, { isPossible, isOn, toggle }: Passing): Offer {
  const isWindow = offer.actions.some(({ id }) => id === 'pass');
  if (!isPossible || (offer.actions.length > 0 && !isWindow)) return offer;
  const passing: Action = {
    id: 'passing',
    label: t('passUntilTurn'),
    look: 'small',
    icon: FastForward,
    pressed: isOn,
    anyTime: true,
    run: toggle,
  };
  return { ...offer, actions: isOn ? [passing] : [passing, ...offer.actions] };
}
