// A card's look is one file, `art/<card>.<colour>.svg`: its picture, named with the colour of the card behind it.
import type { Slot } from '@ninelives/events';

const INK = '#2b1836';
const CREAM = '#fffaf0';

const ART = import.meta.glob<string>('./art/*.svg', { eager: true, query: '?url', import: 'default' });

const LOOKS = new Map(
  Object.entries(ART).map(([path, picture]) => {
    const [name, colour] = path.slice('./art/'.length).split('.');
    return [name, { picture, fill: `#${colour}` }];
  }),
);

const lookOf = (card: Slot) => LOOKS.get(card ?? 'back');

/** Brightness as television weighs it, from 0 to 255. */
function brightnessOf(colour: string): number {
  const part = (at: number) => Number.parseInt(colour.slice(at, at + 2), 16);
  return 0.299 * part(1) + 0.587 * part(3) + 0.114 * part(5);
}

/** The card's own colour, and the colour that is readable on it. */
export function coloursOf(card: Slot): readonly [fill: string, text: string] {
  const fill = lookOf(card)?.fill ?? CREAM;
  return [fill, brightnessOf(fill) > 128 ? INK : CREAM];
}

export const pictureOf = (card: Slot): string | undefined => lookOf(card)?.picture;
