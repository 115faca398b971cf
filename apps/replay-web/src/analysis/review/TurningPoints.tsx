import type { Game, TurningPoint } from '@ninelives/engine';
import { ArrowRight, Dices, Lightbulb, Signpost } from 'lucide-react';
import { Fragment } from 'react';
import { LineText } from '../../story/Sentence.tsx';
import { Badge } from '../../ui/index.ts';
import { useFigures } from '../figures.ts';
import { useAnalysisText } from '../messages/index.ts';
import type { Timeline } from './Frame.tsx';
import styles from './points.module.css';
import { Told } from './Told.tsx';

const fillFor = (change: number) => (Math.abs(change) < 0.005 ? undefined : change > 0 ? 'mint' : 'rose');

function Swing({ point, isOwn }: { point: TurningPoint; isOwn: boolean }) {
  const t = useAnalysisText();
  const figures = useFigures();
  const { before, after, luck, choice, by } = point;
  return (
    <span className={styles.swing}>
      {[before, after].map((chance) => (
        <span key={chance === before ? 'before' : 'after'} className={styles.chance}>
          {chance === after && <ArrowRight className="mirrored" role="img" aria-label={t('points.to')} />}
          <span dir="ltr">
            <b>{figures.percent(chance.value)}</b> <small>{figures.margin(chance)}</small>
          </span>
        </span>
      ))}
      <span className={styles.split}>
        <Badge icon={Dices} fill={fillFor(luck)}>
          {t('points.luck')} <span dir="ltr">{figures.change(luck)}</span>
        </Badge>
        {isOwn && (
          <Badge icon={Signpost} fill={fillFor(choice)}>
            {t(`points.choice.${by}`)} <span dir="ltr">{figures.change(choice)}</span>
          </Badge>
        )}
      </span>
    </span>
  );
}

interface TurningPointsProps {
  game: Game;
  seat: number;
  points: readonly TurningPoint[];
  timeline: Timeline;
}

/** Each leads to the step just before its move, from where it can be watched or played again. */
export function TurningPoints({ game, seat, points, timeline }: TurningPointsProps) {
  const t = useAnalysisText();
  const figures = useFigures();
  return (
    <ol className={styles.points}>
      {points.map((point, index) => (
        <li key={point.seq}>
          <button
            type="button"
            className={styles.point}
            aria-current={timeline.seq === point.seq - 1 ? 'step' : undefined}
            onClick={() => timeline.onSeek(point.seq - 1)}
          >
            <span className={styles.number}>{t.number(index + 1)}</span>
            <span>
              {point.story.map((line) => (
                <Fragment key={JSON.stringify(line)}>
                  <LineText line={line} />{' '}
                </Fragment>
              ))}
            </span>
            <Swing point={point} isOwn={point.mover === seat} />
            {point.better && (
              <span className={styles.better}>
                <Lightbulb />
                <span>
                  <Told game={game} phrases={[point.better.phrase]} />
                  <span dir="ltr" className={styles.gain}>
                    <b>{figures.change(point.better.gain.value)}</b> <small>{figures.margin(point.better.gain)}</small>
                  </span>
                </span>
              </span>
            )}
          </button>
        </li>
      ))}
    </ol>
  );
}
