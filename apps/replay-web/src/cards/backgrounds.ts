// Gives each `[data-picture]` element its card's picture as a background, which unlike an <img> has nothing to load,
// and each `[data-card]` or `[data-colours]` its colours, which unlike inline styles are worked out once for equal cards.
import { CARDS, type Slot } from '@ninelives/events';
import { coloursOf, pictureOf } from './looks.ts';

/** The widest that a picture is on a card of the table, in CSS pixels. */
const WIDEST = 160;

// Tests import the cards where there is no document.
const sheet = typeof document === 'undefined' ? null : new CSSStyleSheet();
if (sheet) document.adoptedStyleSheets.push(sheet);

function setPicture(card: Slot, url: string | undefined): void {
  sheet?.insertRule(`[data-picture="${card ?? 'back'}"] { background-image: url("${url}") }`, sheet.cssRules.length);
}

for (const card of [...CARDS, null]) {
  const [fill, text] = coloursOf(card);
  const name = card ?? 'back';
  sheet?.insertRule(`[data-card="${name}"], [data-colours="${name}"] { --card-fill: ${fill}; --card-text: ${text} }`);
  setPicture(card, pictureOf(card));
}

async function load(url: string | undefined): Promise<HTMLImageElement> {
  const image = Object.assign(new Image(), { src: url });
  await image.decode();
  return image;
}

async function swapInBitmap(card: Slot): Promise<void> {
  const drawing = await load(pictureOf(card));
  const size = Math.ceil(WIDEST * Math.max(2, devicePixelRatio));
  const canvas = Object.assign(document.createElement('canvas'), { width: size, height: size });
  const context = canvas.getContext('2d', { willReadFrequently: true });
  // A browser that resists fingerprinting reads noise even from an empty canvas.
  if (!context || context.getImageData(0, 0, 2, 2).data.some((value) => value > 0)) return;
  context.drawImage(drawing, 0, 0, size, size);
  setPicture(card, (await load(canvas.toDataURL())).src);
}

const prepared = new Set<Slot>();

/**
 * Fetches pictures ahead, so that no card turns up blank in mid-flight, and turns them into bitmaps: an SVG is laid out
 * and painted anew for every card that shows it. Where that fails, the SVG stays.
 */
export function preparePictures(cards: readonly Slot[]): void {
  for (const card of cards) {
    if (prepared.has(card)) continue;
    prepared.add(card);
    swapInBitmap(card).catch(() => prepared.delete(card));
  }
}
