import type { Slot } from '@ninelives/events';
import { pictureOf } from './looks.ts';

/** Decoration: whatever shows a picture also names the card. */
export function CardPicture({ card, className }: { card: Slot; className?: string }) {
  return <img className={className} src={pictureOf(card)} alt="" draggable={false} />;
}
