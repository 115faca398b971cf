import { worthTelling } from '@ninelives/engine';
import type { MatchEvent } from '@ninelives/events';
import type { ReactNode } from 'react';
import { Grades } from '../../analysis/grades/Grades.tsx';
import { CurrentNote } from '../../notes/CurrentNote.tsx';
import { useCurrentNote } from '../../notes/useNotebook.ts';
import { Sentence } from '../../story/Sentence.tsx';
import { LazyPart } from '../../ui/index.ts';
import { OddsChart } from '../lazy-parts.ts';
import { useReplayText } from '../messages/index.ts';
import type { Playhead } from '../position/usePlayhead.ts';
import type { Transport } from '../position/useTransport.ts';
import type { Mark } from '../reel/marks.ts';
import { Buttons } from './Buttons.tsx';
import styles from './Deck.module.css';
import { Timeline } from './Timeline.tsx';

interface DeckProps {
  playhead: Playhead;
  transport: Transport;
  growing: boolean;
  faults: readonly Mark[];
  /** The log, if it is whole enough to chart. */
  analysed: readonly MatchEvent[] | null;
  /** What stands on either side of the buttons. */
  before: ReactNode;
  after: ReactNode;
}

/** Everything under the table: what has just happened, the timeline and the buttons. */
export function Deck({ playhead, transport, growing, faults, analysed, before, after }: DeckProps) {
  const t = useReplayText();
  const { playing, speed, pause } = transport;
  const { seq, shown, perspective, horizon } = playhead;
  const hasNotes = Boolean(useCurrentNote().open?.notebook?.notes.length);
  const chart = analysed && (
    <LazyPart quiet>
      <OddsChart log={analysed} {...{ perspective, horizon }} />
    </LazyPart>
  );

  return (
    <section className={styles.deck} aria-label={t('controls')}>
      {/* Fast play would queue sentences faster than a screen reader speaks them. */}
      <div
        className={styles.caption}
        role="status"
        aria-live={playing && speed > 1 ? 'off' : 'polite'}
        data-annotated={hasNotes || undefined}
      >
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a long action scrolls, and a keyboard must reach it */}
        <div tabIndex={0}>
          {worthTelling(shown).map(({ event, before: game }) => (
            <Sentence key={event.seq} event={event} before={game} />
          ))}
          <Grades from={shown[0]?.event.seq ?? seq} to={seq} />
          <CurrentNote />
        </div>
      </div>
      <Timeline playhead={playhead} faults={faults} chart={chart} onScrub={pause} />
      <div className={styles.row}>
        <div className={styles.flank}>{before}</div>
        <Buttons playhead={playhead} transport={transport} growing={growing} />
        <div className={styles.flank}>{after}</div>
      </div>
    </section>
  );
}
