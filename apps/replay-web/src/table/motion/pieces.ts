// What bursts are made of. Distances are in em, the width of a card on the table.
import type { Card, Slot } from '@ninelives/events';

export type Look =
  | { path: string; colour: string; outline: number }
  | { word: 'boom' | 'nope' | 'saved' | 'revived' | 'foiled' | 'missed' | 'reversed'; colour: string }
  | { picture: Card }
  | { card: Slot }
  | { flash: true };

export interface Piece {
  look: Look;
  frames: Keyframe[];
  duration: number;
  delay?: number;
}

function star(points: number, inner: number): string {
  const corners = Array.from({ length: points * 2 }, (_, index) => {
    const radius = index % 2 ? inner : 50 - (index % 3) * 4;
    const angle = (index * Math.PI) / points;
    return `${(radius * Math.sin(angle)).toFixed(1)} ${(radius * Math.cos(angle)).toFixed(1)}`;
  });
  return `M${corners.join(' ')}Z`;
}

const circle = (x: number, y: number, radius: number) =>
  `M${x - radius} ${y}a${radius} ${radius} 0 1 0 ${radius * 2} 0 ${radius} ${radius} 0 1 0 ${radius * -2} 0`;

const SHAPES = {
  blast: star(13, 30),
  spark: 'M0-50Q6-6 50 0 6 6 0 50-6 6-50 0-6-6 0-50Z',
  puff: 'M-26 26a20 20 0 0 1-8-38 24 24 0 0 1 42-16 20 20 0 0 1 30 20 19 19 0 0 1-10 36 24 24 0 0 1-34 4 18 18 0 0 1-20-6Z',
  paw: `M0-4c20 0 36 24 30 36S10 36 0 36s-24 8-30-4S-20-4 0-4Z${circle(-37, -10, 11)}${circle(-14, -31, 12)}${circle(14, -31, 12)}${circle(37, -10, 11)}`,
  fish: 'M-48 0C-28-28 8-28 26-5l22-17v44L26 5C8 28-28 28-48 0Z',
  claws: 'M14-48Q0 0-44 30 8 10 14-48ZM32-38Q20 12-24 44 28 22 32-38ZM48-24Q38 20 2 50 46 30 48-24Z',
  ghost: `M-34-12v-34l20 14q14-4 28 0l20-14v34q8 28 6 56l-13-9-14 11L0 35l-13 11-14-11-13 9q-2-28 6-56Z${circle(-14, -6, 4)}${circle(14, -6, 4)}${circle(0, 10, 5)}`,
  ribbon: 'M-45-20h90v40h-90Z',
};

export const shape = (name: keyof typeof SHAPES, colour: string, outline = 5): Look => ({
  path: SHAPES[name],
  colour,
  outline,
});

export const between = (low: number, high: number): number => low + Math.random() * (high - low);

export const pose = (x: number, y: number, scale: number, turn = 0, opacity = 1): Keyframe => ({
  transform: `translate(${x}em, ${y}em) rotate(${turn}deg) scale(${scale})`,
  opacity,
});

export const EASE_OUT = 'cubic-bezier(0.1, 0.8, 0.3, 1)';

/** Springs up, holds still long enough to be read, and fades. */
export const pop = (look: Look, size: number, duration: number, { delay = 0, turn = -6, y = 0 } = {}): Piece => ({
  look,
  duration,
  delay,
  frames: [
    { ...pose(0, y, size * 0.1, turn - 14), easing: EASE_OUT },
    { ...pose(0, y, size * 1.12, turn + 2), offset: 0.16 },
    { ...pose(0, y, size, turn), offset: 0.28 },
    { ...pose(0, y, size * 1.03, turn), offset: 0.8 },
    pose(0, y, size * 1.15, turn, 0),
  ],
});

interface Scatter {
  count: number;
  reach: number;
  size: number;
  duration: number;
  delay?: number;
  /** How far the pieces sink afterwards; they rise if it is negative. */
  fall?: number;
  spin?: number;
}

/** Throws pieces out in all directions. */
export function scatter(
  looks: readonly Look[],
  { count, reach, size, duration, delay, fall = 0, spin = 300 }: Scatter,
) {
  return Array.from({ length: count }).flatMap((_, index): Piece[] => {
    const look = looks[index % looks.length];
    const angle = ((index + Math.random()) / count) * 2 * Math.PI;
    const distance = reach * between(0.5, 1);
    const [x, y] = [Math.cos(angle) * distance, Math.sin(angle) * distance * 0.8];
    const [scale, turn] = [size * between(0.7, 1.2), between(-spin, spin)];
    const frames = [
      { ...pose(0, 0, scale * 0.3), easing: EASE_OUT },
      { ...pose(x, y, scale, turn), offset: 0.4, easing: 'ease-in' },
      pose(x * 1.15, y + fall, scale, turn * 1.8, 0),
    ];
    return look ? [{ look, frames, delay, duration: duration * between(0.8, 1.1) }] : [];
  });
}
