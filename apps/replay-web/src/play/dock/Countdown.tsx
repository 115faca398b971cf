import { type Game, timeAllowed } from '@ninelives/engine';
import type { Prompt } from '@ninelives/events';
import { type CSSProperties, useEffect, useReducer } from 'react';
import { usePlayText } from '../messages/index.ts';
import styles from './Countdown.module.css';

const HURRY_MS = 5000;

/** A clock may run for a day, and the dial has room for two digits. */
function shortTime(ms: number): [amount: number, unit?: 'minute' | 'hour'] {
  const seconds = Math.ceil(ms / 1000);
  if (seconds < 100) return [seconds];
  return seconds < 6000 ? [Math.round(seconds / 60), 'minute'] : [Math.round(seconds / 3600), 'hour'];
}

/** Each tick costs a frame, so the dial moves only as often as can be seen. */
function tickMs(left: number, allowed: number): number {
  if (left > 100_000) return 10_000;
  return allowed > 10_000 ? 1000 : 250;
}

interface CountdownProps {
  game: Game;
  prompt: Prompt;
  isMine: boolean;
  now(): number;
}

export function Countdown({ game, prompt, isMine, now }: CountdownProps) {
  const t = usePlayText();
  const [ticks, tick] = useReducer((count: number) => count + 1, 0);
  const allowed = timeAllowed(game, prompt.kind);
  const untilDeadline = Math.max(0, prompt.deadline - now());
  const left = Math.min(allowed, untilDeadline);
  useEffect(() => {
    const step = tickMs(left, allowed);
    const timer = left > 0 ? setTimeout(tick, untilDeadline % step || step) : undefined;
    return () => clearTimeout(timer);
  }, [ticks, left, untilDeadline, allowed]);

  const [amount, unit] = shortTime(left);
  return (
    <div
      className={styles.countdown}
      role="timer"
      aria-label={t('timeLeft')}
      style={{ '--left': left / allowed } as CSSProperties}
      data-urgency={isMine ? (left < HURRY_MS ? 'hurry' : 'mine') : undefined}
    >
      <span data-long={unit}>{t.number(amount, unit && { style: 'unit', unit, unitDisplay: 'short' })}</span>
    </div>
  );
}
