import type { Chances, Game } from '@ninelives/engine';
import { bareNameAt } from '../../table/names.ts';
import { Name } from '../../ui/index.ts';
import { useFigures } from '../figures.ts';
import { useAnalysisText } from '../messages/index.ts';
import charts from './charts.module.css';
import styles from './review.module.css';

/** The chart's legend, with the figures of the last key step that the playhead has reached. */
export function ChanceList({ game, chances, seq }: { game: Game; chances: readonly Chances[]; seq: number }) {
  const t = useAnalysisText();
  const figures = useFigures();
  const shown = chances.findLast((step) => step.seq <= seq) ?? chances[0];
  if (!shown) return null;
  const seats = shown.seats.map((chance, seat) => ({ seat, chance }));

  return (
    <>
      <ul className={styles.legend}>
        {seats.map(({ seat, chance }) => (
          <li key={seat}>
            <span className={charts.swatch} data-seat={seat} />
            <Name cut className={styles.who}>
              {bareNameAt(game, seat)}
            </Name>
            <span dir="ltr">
              <b>{figures.percent(chance.value)}</b> <small>{figures.margin(chance)}</small>
            </span>
          </li>
        ))}
      </ul>
      <p className={styles.note}>
        {shown.rollouts > 0 ? t('chances.source', { count: shown.rollouts }) : t('chances.result')}
      </p>
    </>
  );
}
