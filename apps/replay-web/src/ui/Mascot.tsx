export type Mood = 'happy' | 'asleep' | 'puzzled' | 'singed';

/** The house cat. */
export function Mascot({ className }: { mood: Mood; className?: string }) {
  return <img src="/favicon.svg" alt="" className={className} />;
}
