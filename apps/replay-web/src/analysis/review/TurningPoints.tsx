import type { Game, TurningPoint, Viewer } from '@ninelives/engine';
import { ArrowRight, Dices, Lightbulb, Signpost, Swords } from 'lucide-react';
import { LineText } from '../../story/Sentence.tsx';
import { Badge } from '../../ui/index.ts';
import { CAUSES, roundCauses, useFigures } from '../figures.ts';
import { Advice } from '../grades/Advice.tsx';
import { useAnalysisText } from '../messages/index.ts';
import type { Timeline } from './Frame.tsx';
import styles from './points.module.css';

const ICONS = { luck: Dices, choice: Signpost, rivals: Swords };

function Swing({ point }: { point: TurningPoint }) {
  const t = useAnalysisText();
  const figures = useFigures();
  const { before, after } = point;
  const causes = roundCauses(point, before.value, after.value);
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
        {CAUSES.filter((cause) => causes[cause] !== 0).map((cause) => (
          <Badge key={cause} icon={ICONS[cause]} fill={causes[cause] > 0 ? 'mint' : 'rose'}>
            {t(`cause.${cause}`)} <span dir="ltr">{figures.change(causes[cause])}</span>
          </Badge>
        ))}
      </span>
    </span>
  );
}

interface TurningPointsProps {
  game: Game;
  you: Viewer;
  points: readonly TurningPoint[];
  timeline: Timeline;
}

/** Each leads to the step just before its action, from where it can be watched or played again. */
export function TurningPoints({ game, you, points, timeline }: TurningPointsProps) {
  const t = useAnalysisText();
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
              {[...point.story.entries()].map(([place, line]) => (
                <LineText key={place} line={line} you={you} />
              ))}
            </span>
            <Swing point={point} />
            {point.better && (
              <span className={styles.better}>
                <Lightbulb />
                <span>
                  <Advice game={game} advice={point.better.phrase} reason={point.better.reason} />
                </span>
              </span>
            )}
          </button>
        </li>
      ))}
    </ol>
  );
}
