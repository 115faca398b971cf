import type { ReactNode } from 'react';

export type Mood = 'happy' | 'asleep' | 'puzzled' | 'singed';

const INK = 'var(--ink)';
const CREAM = 'var(--cream)';

const roundEye = (x: number, radius: number, pupil: number) => (
  <>
    <circle cx={x} cy="78" r={radius} fill="#fff" />
    <circle cx={x + 1} cy="78" r={pupil} fill={INK} stroke="none" />
  </>
);

const FACES: Record<Mood, ReactNode> = {
  happy: (
    <>
      <path d="M62 81q10-14 20 0M118 81q10-14 20 0" />
      <path d="M90 100q10 22 20 0" fill="var(--rose)" />
      <path d="M84 97q9 8 16-2 7 10 16 2" fill={CREAM} />
    </>
  ),
  asleep: (
    <>
      <path d="M62 79q10 10 20 0M118 79q10 10 20 0M88 98q7 6 12-3 5 9 12 3" />
      <path d="M172 46h10l-10 12h10M178 14h16l-16 19h16" stroke="var(--muted)" />
    </>
  ),
  puzzled: (
    <>
      {roundEye(72, 13, 6)}
      {roundEye(128, 10, 5)}
      <path d="M91 104q9-6 19-1M118 61l19 4" />
      <path d="M170 22c0-16 23-15 22 0-1 9-11 8-12 19m-1 11v1" stroke="var(--accent)" strokeWidth="6" />
    </>
  ),
  singed: (
    <>
      {roundEye(72, 14, 3)}
      {roundEye(128, 14, 3)}
      <ellipse cx="100" cy="106" rx="5" ry="5" fill={INK} />
      <path d="M92 24c-10-8 8-12 0-20M110 24c-8-6 6-9 1-16" stroke="var(--muted)" />
    </>
  ),
};

/** The house cat, drawn in a 200 by 180 box so that a scene can place it. */
export function Cat({ mood }: { mood: Mood }) {
  const fur = mood === 'singed' ? '#8d7b92' : 'var(--ginger)';
  const stripe = mood === 'singed' ? '#5c4a63' : '#d85a1e';
  return (
    <g fill="none" stroke={INK} strokeWidth="4.5" strokeLinecap="round" strokeLinejoin="round">
      <path d="M138 170c34 4 52-14 46-42-3-13-21-10-18 3 3 15-6 23-26 21Z" fill={fur} />
      <path d="M68 112c-14 20-20 60 4 60h56c24 0 18-40 4-60Z" fill={fur} />
      <path d="M82 120c-2 22 6 32 18 32s20-10 18-32Z" fill={CREAM} stroke="none" />
      <path d="M76 172c-8-16 22-20 20 0ZM124 172c8-16-22-20-20 0Z" fill={CREAM} />
      <g transform={mood === 'puzzled' ? 'rotate(-8 100 100)' : mood === 'asleep' ? 'rotate(6 100 100)' : undefined}>
        <path
          d="M46 62 42 14l38 21q20-5 40 0l38-21-4 48q10 12 10 26c0 26-28 38-64 38s-64-12-64-38q0-14 10-26Z"
          fill={fur}
        />
        <path d="m52 30 2 20 14-10ZM148 30l-2 20-14-10Z" fill="var(--rose)" stroke="none" />
        <path d="M100 38v15M87 40l2 9M113 40l-2 9" stroke={stripe} />
        <ellipse cx="100" cy="103" rx="25" ry="16" fill={CREAM} stroke="none" />
        <path d="M50 94 24 90M51 103l-23 6M150 94l26-4M149 103l23 6" strokeWidth="3" />
        {FACES[mood]}
        <path d="M95 89h10l-5 6Z" fill={INK} />
      </g>
    </g>
  );
}

export function Mascot({ mood, className }: { mood: Mood; className?: string }) {
  return (
    <svg viewBox="0 0 200 184" className={className} aria-hidden="true">
      <circle cx="100" cy="96" r="84" fill="var(--line)" />
      <Cat mood={mood} />
    </svg>
  );
}
