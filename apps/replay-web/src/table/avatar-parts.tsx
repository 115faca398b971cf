export const HEAD = 'M-25-6V-28q1-4 4-2l12 10q9-2 18 0l12-10q3-2 4 2V-6C31 12 18 22 0 22S-31 12-25-6Z';

const COATS = [
  ['#ffab4a', '#d9741a'],
  ['#b9bfd4', '#858cab'],
  ['#fff1d9', '#e0a368'],
  ['#8d82a8', '#d9d3ea'],
  ['#ffffff', '#b9bfd4'],
  ['#c98f5e', '#fbe3c3'],
  ['#f7d37a', '#fff8e6'],
] as const;

const MARKINGS = [
  'M-8-19h3l-1 9ZM-2-20h4l-2 12ZM5-19h3l-2 9Z',
  'M3-19l6 0 14-9 1 22C22 8 4 10 3-19Z',
  'M0-14C3 2 13 4 13 13q0 8-13 8t-13-8C-13 4-3 2 0-14Z',
] as const;

const BACKDROPS = ['#6cc4f5', '#ff9ec0', '#b5e04a', '#bfa0ff', '#5fd6a8', '#ff8a6b', '#ffc93c', '#7f9cff'] as const;

const OUTFITS = [
  <path key="bow tie" d="M0 25l-11-6v12ZM0 25l11-6v12Z" fill="#e8364f" />,
  <path key="scarf" d="M-18 18q18 8 36 0L0 34Z" fill="#3b6fe0" />,
  <path key="bell" d="M-16 19q16 7 32 0M-5 27a5 5 0 1 0 10 0 5 5 0 1 0-10 0" fill="#ffd447" />,
  <path key="glasses" d="M-3 0a8 8 0 1 0-16 0A8 8 0 1 0-3 0h6a8 8 0 1 0 16 0A8 8 0 1 0 3 0" strokeWidth="1.8" />,
  <path key="ribbon" d="M16-19 5-23l3 12ZM16-19l9-9 3 12Z" fill="#ff5a8e" />,
] as const;

export type Mood = 'calm' | 'scared' | 'proud';

export const MOODS = {
  calm: (
    <>
      <path d="M-11-1v2M11-1v2" strokeWidth="7" />
      <path d="M-10-2h.1M12-2h.1" stroke="#fff" strokeWidth="2.6" />
      <path d="M-7 11q3.5 4 7-2 3.5 6 7 2" strokeWidth="1.8" />
    </>
  ),
  scared: (
    <>
      <path d="M-19-1a8 8 0 1 0 16 0 8 8 0 1 0-16 0M3-1a8 8 0 1 0 16 0A8 8 0 1 0 3-1" fill="#fff" />
      <path d="M-10-1h.1M10-1h.1M0 14v2" strokeWidth="4.5" />
      <path d="M29-20q7 10 0 11-7-1 0-11Z" fill="#9be0ff" strokeWidth="1.5" />
    </>
  ),
  proud: <path d="M-16 2q5-8 10 0M6 2q5-8 10 0M-6 12q6 9 12 0Z" strokeWidth="2.6" />,
  dead: <path d="M-15-4l8 8M-7-4l-8 8M7-4l8 8M15-4l-8 8M-5 14q2.5-3 5 0t5 0" strokeWidth="2.6" />,
};

export const HALO = <ellipse cy="-33" rx="14" ry="4.5" stroke="#ffd447" strokeWidth="3.5" />;
export const CROWN = <path d="M-14-19l-5-25 11 10 8-15 8 15 11-10-5 25Z" fill="#ffd447" />;

/** The same name gets the same cat on every page and device. */
export function looksOf(name: string) {
  const hash = [...name].reduce((sum, letter) => Math.imul(sum ^ (letter.codePointAt(0) ?? 0), 16777619) >>> 0, 9);
  // The lists' lengths share no factor, so one hash chooses from each independently.
  const pick = <Part,>(parts: readonly [Part, ...Part[]]) => parts[(hash >>> 4) % parts.length] ?? parts[0];
  const [fur, patch] = pick<readonly [string, string]>(COATS);
  return { fur, patch, marking: pick<string>(MARKINGS), backdrop: pick<string>(BACKDROPS), outfit: pick(OUTFITS) };
}
