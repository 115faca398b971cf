import { KITTEN } from '@ninelives/events';
import type { BurstKind } from './cues.ts';
import { EASE_OUT, type Piece, pop, pose, scatter, shape } from './pieces.ts';

/** The kitten swells for this long before it goes off. */
const FUSE_MS = 380;

export const QUAKE = {
  delay: FUSE_MS,
  duration: 550,
  frames: [0, -12, 11, -8, 7, -4, 2, 0].map((shift, step) => ({
    translate: `${shift}px ${(step % 3 ? -0.6 : 0.6) * shift}px`,
  })),
};

const PARTY = ['#ff6b4a', '#ffc93c', '#5fd6a8', '#6cc4f5', '#bfa0ff', '#ff9ec0'];

function boom(): Piece[] {
  const delay = FUSE_MS;
  const swelling = [pose(0, 0, 1.2), pose(0, 0, 1.5, -9), pose(0, 0, 1.6, 9), pose(0, 0, 2, -9), pose(0, 0, 2.6, 6)];
  const smoke = [shape('puff', '#6d5f80', 3), shape('puff', '#a79bb8', 3), shape('puff', '#fff1d9', 3)];
  const debris = [
    shape('paw', '#ff9ec0'),
    shape('fish', '#6cc4f5'),
    shape('spark', '#ffd447'),
    shape('fish', '#ffab4a'),
  ];
  return [
    { look: { picture: KITTEN }, frames: swelling, duration: FUSE_MS },
    { look: { flash: true }, frames: [{ opacity: 0.75, easing: 'ease-out' }, { opacity: 0 }], duration: 450, delay },
    ...scatter(smoke, { count: 14, reach: 2.3, size: 1.3, duration: 1600, delay, fall: -0.6, spin: 30 }),
    pop(shape('blast', '#ef3b45', 1.2), 4.4, 950, { delay, turn: 12 }),
    pop(shape('blast', '#ff8a3d', 0), 3.5, 950, { delay: delay + 40, turn: -10 }),
    pop(shape('blast', '#ffe66b', 0), 2.6, 950, { delay: delay + 80, turn: 24 }),
    ...scatter(debris, { count: 20, reach: 4, size: 0.42, duration: 1500, delay, fall: 1.6 }),
    pop({ word: 'boom', colour: '#fff' }, 1.7, 1150, { delay: delay + 60, turn: -8 }),
  ];
}

function ghost(): Piece[] {
  const frames = [
    pose(0, 0, 0.3, 0, 0),
    pose(0.15, 0.1, 0.8, 10),
    pose(-0.15, -0.2, 0.9, -10),
    pose(0.1, -0.9, 1, 8, 0),
  ];
  return [
    ...scatter([shape('puff', '#a79bb8')], { count: 7, reach: 0.6, size: 0.45, duration: 1000, spin: 30 }),
    { look: shape('ghost', '#f6f4ff', 3), frames, duration: 2000, delay: 300 },
  ];
}

const GLITTER = [shape('spark', '#b5e04a'), shape('spark', '#fff7c2'), shape('paw', '#5fd6a8')];

function revived(): Piece[] {
  const rising = [
    { ...pose(0, 0.8, 0.2, 0, 0), easing: EASE_OUT },
    { ...pose(0, -0.15, 1.7, -6), offset: 0.3 },
    { ...pose(0, -0.15, 1.75, 6), offset: 0.8 },
    pose(0, -0.4, 1.9, 0, 0),
  ];
  return [
    pop(shape('blast', '#b5e04a', 1.5), 2.9, 1500),
    ...scatter(GLITTER, { count: 14, reach: 2.4, size: 0.3, duration: 1500, fall: -0.6 }),
    { look: { picture: 'zombie-kitten' }, frames: rising, duration: 1500 },
    pop({ word: 'revived', colour: '#fff' }, 1, 1350, { delay: 150, y: 1.7 }),
  ];
}

/** Cards leave the pile to either side and riffle back. */
const shuffle = (): Piece[] =>
  Array.from({ length: 10 }, (_, index) => {
    const side = index % 2 ? 1 : -1;
    const frames = [pose(0, 0, 1), pose(side * 0.75, -0.15, 1, side * 16), pose(0, -0.05, 1)];
    return { look: { card: null }, frames, duration: 380, delay: index * 55 };
  });

const confetti = (delay: number) =>
  scatter(
    PARTY.flatMap((colour, index) => [shape('ribbon', colour, 0), shape(index % 2 ? 'paw' : 'fish', colour, 0)]),
    { count: 36, reach: 5, size: 0.22, duration: 2800, delay, fall: 3, spin: 500 },
  );

export const BURSTS: Record<BurstKind, () => Piece[]> = {
  boom,
  ghost,
  revived,
  shuffle,
  glitter: () => scatter(GLITTER, { count: 12, reach: 0.8, size: 0.24, duration: 1800, fall: -0.2 }),
  saved: () => [
    ...scatter([shape('puff', '#fff')], { count: 8, reach: 1.2, size: 0.45, duration: 900, fall: -0.3, spin: 30 }),
    pop({ word: 'saved', colour: '#5fd6a8' }, 1, 1000),
  ],
  nope: () => [
    pop(shape('blast', '#cf2540', 2), 2, 750),
    pop({ word: 'nope', colour: '#fff' }, 0.9, 750, { turn: -12 }),
  ],
  foiled: () => [pop({ word: 'foiled', colour: '#ff9aa5' }, 0.7, 1100)],
  missed: () => [pop({ word: 'missed', colour: '#fff4e0' }, 0.7, 1100)],
  reversed: () => [pop({ word: 'reversed', colour: '#bfa0ff' }, 0.9, 1100)],
  claws: () => [pop(shape('claws', '#ff6b4a', 3), 1, 800, { turn: 0 })],
  win: () => [...confetti(0), ...confetti(600)],
};
