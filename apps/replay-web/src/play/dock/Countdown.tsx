import { type Game, timeAllowed } from '@ninelives/engine';
import type { Prompt } from '@ninelives/events';
import { type CSSProperties, useEffect, useState } from 'react';
import { usePlayText } from '../messages/index.ts';
import styles from './Countdown.module.css';

const TICK_MS = 200;
const HURRY_MS = 5000;

/** A clock may run for a day, and the dial has room for two digits. */
function shortTime(ms: number): [amount: number, unit?: 'minute' | 'hour'] {
  const seconds = Math.ceil(ms / 1000);
  if (seconds < 100) return [seconds];
  return seconds < 6000 ? [Math.round(seconds / 60), 'minute'] : [Math.round(seconds / 3600), 'hour'];
}

interface CountdownProps {
  game: Game;
  prompt: Prompt;
  isMine: boolean;
  now(): number;
}

export function Countdown({ game, prompt, isMine, now }: CountdownProps) {
  const t = usePlayText();
  const [time, setTime] = useState(now);
  useEffect(() => {
    const timer = setInterval(() => setTime(now()), TICK_MS);
    return () => clearInterval(timer);
  }, [now]);

  const allowed = timeAllowed(game, prompt.kind);
  const left = Math.min(allowed, Math.max(0, prompt.deadline - time));
  const [amount, unit] = shortTime(left);
  return (
    <div
      className={styles.countdown}
      role="timer"
      aria-label={t('timeLeft')}
      style={{ '--left': left / allowed } as CSSProperties}
      data-urgency={isMine ? (left < HURRY_MS ? 'hurry' : 'mine') : undefined}
    >
      <span data-long={unit}>{t.number(amount, unit && { style: 'unit', unit, unitDisplay: 'narrow' })}</span>
    </div>
  );
}
