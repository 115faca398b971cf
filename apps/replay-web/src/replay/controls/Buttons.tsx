import { ChevronFirst, ChevronLast, ChevronLeft, ChevronRight, Pause, Play, RotateCcw } from 'lucide-react';
import { IconButton } from '../../ui/index.ts';
import { useReplayText } from '../messages/index.ts';
import type { Playhead } from '../position/usePlayhead.ts';
import type { Transport } from '../position/useTransport.ts';
import styles from './Deck.module.css';

interface ButtonsProps {
  playhead: Playhead;
  transport: Transport;
  growing: boolean;
}

/** Play, with a step and a jump to either side of it. Time runs to the right in every language. */
export function Buttons({ playhead: { seq, frames }, transport: { playing, controls }, growing }: ButtonsProps) {
  const t = useReplayText();
  const [atStart, atEnd] = [seq === 1, seq === frames.length];
  const toggle = playing ? 'pause' : atEnd && !growing ? 'again' : 'play';
  const jump = { size: 'sm', className: styles.jump } as const;

  return (
    <div className={styles.buttons} dir="ltr">
      <IconButton icon={ChevronFirst} label={t('first')} {...jump} aria-disabled={atStart} onClick={controls.first} />
      <IconButton icon={ChevronLeft} label={t('back')} aria-disabled={atStart} onClick={controls.back} />
      <IconButton
        icon={{ play: Play, pause: Pause, again: RotateCcw }[toggle]}
        label={t(toggle)}
        variant="primary"
        className={styles.play}
        onClick={controls.toggle}
      />
      <IconButton icon={ChevronRight} label={t('forward')} aria-disabled={atEnd} onClick={controls.forward} />
      <IconButton icon={ChevronLast} label={t('last')} {...jump} aria-disabled={atEnd} onClick={controls.last} />
    </div>
  );
}
