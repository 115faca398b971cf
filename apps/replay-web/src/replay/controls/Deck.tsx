import { ChevronFirst, ChevronLast, ChevronLeft, ChevronRight, Pause, Play, RotateCcw } from 'lucide-react';
import type { ReactNode } from 'react';
import { Sentence } from '../../story/Sentence.tsx';
import { IconButton } from '../../ui/index.ts';
import { useReplayText } from '../messages/index.ts';
import type { Transport } from '../position/useTransport.ts';
import type { Viewer } from '../position/useViewer.ts';
import { framesToTell } from '../reel/telling.ts';
import styles from './Deck.module.css';
import { Pace } from './Pace.tsx';
import { Timeline } from './Timeline.tsx';

interface DeckProps {
  viewer: Viewer;
  transport: Transport;
  growing: boolean;
  chart: ReactNode;
}

/** Everything under the table: what has just happened, the timeline and the buttons. */
export function Deck({ viewer, transport, growing, chart }: DeckProps) {
  const t = useReplayText();
  const { seq, frames, stride, steps, stepIndex, shown } = viewer;
  const { playing, speed, controls, pause } = transport;
  const [atStart, atEnd] = [seq === 1, seq === frames.length];
  const toggle = playing ? 'pause' : atEnd && !growing ? 'again' : 'play';

  return (
    <section className={styles.deck} aria-label={t('controls')}>
      {/* Fast play would queue sentences faster than a screen reader speaks them. */}
      <div className={styles.caption} role="status" aria-live={playing && speed > 1 ? 'off' : 'polite'}>
        <p>
          {framesToTell(shown).map(({ event, before }) => (
            <Sentence key={event.seq} event={event} before={before} />
          ))}
        </p>
      </div>
      <Timeline viewer={viewer} chart={chart} onScrub={pause} />
      <div className={styles.row}>
        <p className={styles.position}>{t(`position-${stride}`, { step: stepIndex + 1, steps: steps.length })}</p>
        <div className={styles.buttons} dir="ltr">
          <IconButton
            icon={ChevronFirst}
            label={t('first')}
            size="sm"
            aria-disabled={atStart}
            onClick={controls.first}
          />
          <IconButton icon={ChevronLeft} label={t('back')} aria-disabled={atStart} onClick={controls.back} />
          <IconButton
            icon={{ play: Play, pause: Pause, again: RotateCcw }[toggle]}
            label={t(toggle)}
            variant="primary"
            className={styles.play}
            onClick={controls.toggle}
          />
          <IconButton icon={ChevronRight} label={t('forward')} aria-disabled={atEnd} onClick={controls.forward} />
          <IconButton icon={ChevronLast} label={t('last')} size="sm" aria-disabled={atEnd} onClick={controls.last} />
        </div>
        <Pace stride={stride} speed={speed} />
      </div>
    </section>
  );
}
