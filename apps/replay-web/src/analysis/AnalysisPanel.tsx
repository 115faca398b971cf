import { useState } from 'react';
import { isolate } from '../i18n/isolate.ts';
import { type AnalysisPanelProps, useSeek } from '../replay/slots.ts';
import { Alert, Choice, Name } from '../ui/index.ts';
import { useFigures } from './figures.ts';
import { useAnalysisText } from './messages/index.ts';
import { ChanceChart } from './review/ChanceChart.tsx';
import { ChanceList } from './review/ChanceList.tsx';
import { Frame } from './review/Frame.tsx';
import { ODDS_AT_HALF_HEIGHT, OddsArea } from './review/OddsArea.tsx';
import styles from './review/review.module.css';
import { TurningPoints } from './review/TurningPoints.tsx';
import { nameAt, useGameAt, useLikeliestSeat } from './seats.ts';
import { useOdds, useReview } from './workers/useWorker.ts';

/** The review of a finished match for one seat: the chances of winning, the turning points and the odds of a kitten. */
export function AnalysisPanel({ log, seq, perspective, horizon, onSeek }: AnalysisPanelProps) {
  const t = useAnalysisText();
  const figures = useFigures();
  const seek = useSeek();
  const game = useGameAt(log, log.length);

  // A look at all the cards is no reason to drop the review of the last seat chosen.
  const [seat, setSeat] = useState(useLikeliestSeat(game, perspective));
  if (typeof perspective === 'number' && perspective !== seat) setSeat(perspective);
  const [truth, setTruth] = useState(false);

  const odds = useOdds(log, { seat, truth });
  const review = useReview(log, { seat, truth });
  if (game.winner === null) return <p className={styles.note}>{t('unplayed')}</p>;
  if (odds === 'failed' || review === 'failed') return <Alert>{t('failed')}</Alert>;

  const timeline = { seq, length: log.length, onSeek };
  const risk = odds?.[seq - 1] ?? null;
  const { progress = 0, chances = [], turningPoints = [] } = review ?? {};
  const who = <Name>{nameAt(game, seat)}</Name>;

  return (
    <div className={styles.review}>
      <div className={styles.standpoint}>
        <Choice
          label={t('seat')}
          hideLabel
          value={seat}
          values={[...game.seats.keys()]}
          nameOf={(one) => isolate(nameAt(game, one))}
          onChange={(one) => seek(seq, one)}
        />
        <label className={styles.truth}>
          <input type="checkbox" checked={truth} onChange={({ target }) => setTruth(target.checked)} />
          {t('truth')}
        </label>
        <p className={styles.note}>{t.rich(truth ? 'truth.on' : 'truth.off', { who })}</p>
      </div>

      <section>
        <h2>
          {t('chances')} {progress < 1 && <progress value={progress} aria-label={t('working')} />}
        </h2>
        <ChanceChart review={review} seat={seat} timeline={timeline} />
        <ChanceList game={game} chances={chances} seq={seq} />
      </section>

      <section>
        <h2>{t('points')}</h2>
        <TurningPoints game={game} seat={seat} points={turningPoints} timeline={timeline} />
        <p className={styles.note} role="status">
          {progress < 1 ? t('working') : t.rich(turningPoints.length > 0 ? 'points.legend' : 'points.none', { who })}
        </p>
      </section>

      <section>
        <h2>
          {t('odds')} <output aria-live="off">{risk === null ? '–' : figures.percent(risk)}</output>
        </h2>
        <Frame timeline={timeline} middle={ODDS_AT_HALF_HEIGHT}>
          {odds && <OddsArea odds={odds} horizon={horizon} />}
        </Frame>
      </section>

      <details className={styles.note}>
        <summary>{t('method')}</summary>
        <p>{t('method.odds')}</p>
        <p>{t('method.chances')}</p>
        <p>{t('method.points')}</p>
      </details>
    </div>
  );
}
