import { CARDS } from '@ninelives/events';
import { describe, expect, it } from 'vitest';
import { coloursOf, pictureOf } from './looks.ts';

/** Relative luminance, as WCAG defines it. */
function luminance(colour) {
  const [red, green, blue] = colour.match(/\w\w/g).map((hex) => {
    const part = Number.parseInt(hex, 16) / 255;
    return part <= 0.04045 ? part / 12.92 : ((part + 0.055) / 1.055) ** 2.4;
  });
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

describe('the cards’ looks', () => {
  it('each card has a picture and a colour of its own', () => {
    expect(new Set(CARDS.flatMap((card) => pictureOf(card) ?? [])).size).toBe(CARDS.length);
    expect(new Set(CARDS.map((card) => coloursOf(card)[0])).size).toBe(CARDS.length);
  });

  // Axe cannot judge text on a gradient.
  it.each(CARDS)('the name on %s has a contrast of at least 4.5', (card) => {
    const [darker, lighter] = coloursOf(card)
      .map(luminance)
      .sort((one, other) => one - other);
    expect((lighter + 0.05) / (darker + 0.05)).toBeGreaterThanOrEqual(4.5);
  });
});
