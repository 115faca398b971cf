import type { ReactNode } from 'react';
import { Sentence } from '../../story/Sentence.tsx';
import { useReplayText } from '../messages/index.ts';
import type { Transport } from '../position/useTransport.ts';
import type { Viewer } from '../position/useViewer.ts';
import type { Mark } from '../reel/marks.ts';
import { framesToTell } from '../reel/telling.ts';
import { Buttons } from './Buttons.tsx';
import styles from './Deck.module.css';
import { Timeline } from './Timeline.tsx';

interface DeckProps {
  viewer: Viewer;
  transport: Transport;
  growing: boolean;
  faults: readonly Mark[];
  chart: ReactNode;
  /** What follows the step's sentence, such as its grade. */
  remarks: ReactNode;
  /** What stands on either side of the buttons. */
  before: ReactNode;
  after: ReactNode;
}

/** Everything under the table: what has just happened, the timeline and the buttons. */
export function Deck({ viewer, transport, growing, faults, chart, remarks, before, after }: DeckProps) {
  const t = useReplayText();
  const { playing, speed, pause } = transport;

  return (
    <section className={styles.deck} aria-label={t('controls')}>
      {/* Fast play would queue sentences faster than a screen reader speaks them. */}
      <div className={styles.caption} role="status" aria-live={playing && speed > 1 ? 'off' : 'polite'}>
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a long action scrolls, and a keyboard must reach it */}
        <div tabIndex={0}>
          {framesToTell(viewer.shown).map(({ event, before: game }) => (
            <Sentence key={event.seq} event={event} before={game} />
          ))}
          {remarks}
        </div>
      </div>
      <Timeline viewer={viewer} faults={faults} chart={chart} onScrub={pause} />
      <div className={styles.row}>
        <div className={styles.flank}>{before}</div>
        <Buttons viewer={viewer} transport={transport} growing={growing} />
        <div className={styles.flank}>{after}</div>
      </div>
    </section>
  );
}
