import { summaryOf } from '@ninelives/engine';
import type { MatchEvent } from '@ninelives/events';
import { Veil } from '../replay/panels/Veil.tsx';
import type { Playhead } from '../replay/position/usePlayhead.ts';
import type { Perspective } from '../replay/slots.ts';
import { bareNameAt } from '../table/names.ts';
import { Alert, Name } from '../ui/index.ts';
import { useFigures } from './figures.ts';
import { StudyButton } from './grades/StudyButton.tsx';
import { useAnalysisText } from './messages/index.ts';
import { ChanceChart } from './review/ChanceChart.tsx';
import { ChanceList } from './review/ChanceList.tsx';
import { Frame } from './review/Frame.tsx';
import { Mistakes } from './review/Mistakes.tsx';
import { ODDS_AT_HALF_HEIGHT, OddsArea } from './review/OddsArea.tsx';
import styles from './review/review.module.css';
import { Standpoint } from './review/Standpoint.tsx';
import { Summary } from './review/Summary.tsx';
import { TurningPoints } from './review/TurningPoints.tsx';
import type { Study } from './useStudy.ts';
import { useOdds } from './workers/useWorker.ts';

interface AnalysisPanelProps {
  log: readonly MatchEvent[];
  playhead: Playhead;
  study: Study;
  onRetry: (() => void) | null;
}

/** The review of a finished match, as far as the perspective has reached. A spectator gets the charts alone. */
export function AnalysisPanel({ log, playhead, study, onRetry }: AnalysisPanelProps) {
  const t = useAnalysisText();
  const figures = useFigures();
  const { head, seq, horizon, seek, reveal } = playhead;
  const { seat, truth, review, decisions } = study;
  const odds = useOdds(log, { seat, truth });
  if (head.winner === null) return <p className={styles.note}>{t('unplayed')}</p>;
  if (odds === 'failed' || review === 'failed') return <Alert>{t('failed')}</Alert>;

  const progress = review?.progress ?? 0;
  const chances = review?.chances.filter((step) => step.seq <= horizon) ?? [];
  const steps = review?.steps.filter(({ to }) => to <= horizon) ?? [];
  const turningPoints = review?.turningPoints.filter(({ to }) => to <= horizon) ?? [];
  const { worst } = summaryOf(decisions, steps);
  const isVeiled = horizon < log.length;
  const timeline = { seq, length: log.length, onSeek: seek };
  const risk = odds?.[seq - 1] ?? null;
  const you = seat === playhead.ownSeat ? seat : null;
  const who = seat !== null && <Name>{bareNameAt(head, seat)}</Name>;
  const working = progress < 1 && <progress value={progress} aria-label={t('working')} />;

  function look(perspective: Perspective): void {
    // The end is on screen already, so the next seat's review need not hide it.
    if (!isVeiled) reveal();
    playhead.look(perspective);
  }

  return (
    <div className={styles.review}>
      {isVeiled && <Veil onReveal={reveal} />}
      {seat !== null && (
        <>
          <section aria-label={t('summary')}>
            <p className={styles.note}>
              {t.rich(isVeiled ? 'summary.soFar' : 'summary.of', { who })} {working}
            </p>
            <Summary decisions={decisions} steps={steps} />
          </section>
          <div className={styles.buttons}>
            <StudyButton kind="nextFault" onClick={study.toNextFault} />
            <StudyButton kind="retry" onClick={onRetry} />
          </div>
          <section aria-label={t('worst')}>
            <h2>{t('worst')}</h2>
            <Mistakes faults={worst} you={you} />
            {worst.length === 0 && <p className={styles.note}>{t(working ? 'working' : 'worst.none')}</p>}
          </section>
        </>
      )}

      <section>
        <h2>
          {t('chances')} {seat === null && working}
        </h2>
        <ChanceChart {...{ chances, turningPoints, seat, timeline }} />
        <ChanceList game={head} chances={chances} seq={seq} />
      </section>

      {turningPoints.length > 0 && seat !== null && (
        <section aria-label={t('points')}>
          <h2>{t('points')}</h2>
          <TurningPoints game={head} you={you} points={turningPoints} timeline={timeline} />
          <p className={styles.note}>{t.rich('points.legend', { who })}</p>
        </section>
      )}

      <section>
        <h2>
          {t('odds')} <output aria-live="off">{risk === null ? '–' : figures.percent(risk)}</output>
        </h2>
        <Frame timeline={timeline} middle={ODDS_AT_HALF_HEIGHT}>
          {odds && <OddsArea odds={odds} horizon={horizon} />}
        </Frame>
      </section>

      <Standpoint game={head} study={study} onLook={look} />
      <details className={styles.note}>
        <summary>{t('method')}</summary>
        {(['grades', 'causes', 'chances', 'odds'] as const).map((topic) => (
          <p key={topic}>{t(`method.${topic}`)}</p>
        ))}
      </details>
    </div>
  );
}
