import { memo } from 'react';
import { classes } from '../ui/index.ts';
import styles from './Avatar.module.css';
import { CROWN, HALO, HEAD, looksOf, MOODS, type Mood } from './avatar-parts.tsx';

interface AvatarProps {
  name: string;
  dead?: boolean;
  mood?: Mood;
  className?: string;
}

/** The cat that goes with a name, as wide as `--avatar-size`. */
export const Avatar = memo(function Avatar({ name, dead = false, mood = 'calm', className }: AvatarProps) {
  const { fur, patch, marking, backdrop, outfit } = looksOf(name);
  return (
    <svg className={classes(styles.avatar, className)} viewBox="-40 -43 80 80" aria-hidden="true">
      <circle cy="-3" r="38" fill={dead ? '#574a6b' : backdrop} strokeWidth="3" />
      <path d={HEAD} fill={dead ? '#eeeafc' : fur} />
      <path d={marking} fill={dead ? '#d5cdee' : patch} stroke="none" />
      <path d="M-21-24l7 6-7 4ZM21-24l-7 6 7 4Z" fill={dead ? '#b9aedd' : '#ff9db1'} stroke="none" />
      <path d="M-2.6 5.5h5.2L0 8.5Z" fill="#ff9db1" strokeWidth="1.5" />
      <path d="M-21 7l-11-2M-21 11l-10 3M21 7l11-2M21 11l10 3" strokeWidth="1.4" />
      {MOODS[dead ? 'dead' : mood]}
      {dead ? HALO : outfit}
      {mood === 'proud' && CROWN}
    </svg>
  );
});
