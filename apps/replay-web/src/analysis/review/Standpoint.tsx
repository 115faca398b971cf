import type { Game } from '@ninelives/engine';
import type { Perspective } from '../../replay/slots.ts';
import { bareNameAt, nameAt } from '../../table/names.ts';
import { Choice, Name } from '../../ui/index.ts';
import { useAnalysisText } from '../messages/index.ts';
import type { Study } from '../useStudy.ts';
import styles from './review.module.css';

interface StandpointProps {
  game: Game;
  study: Study;
  onLook(perspective: Perspective): void;
}

/** Whose match is reviewed, and by what was known then or with hindsight. */
export function Standpoint({ game, study: { seat, truth, setTruth }, onLook }: StandpointProps) {
  const t = useAnalysisText();
  const choices: (number | 'spectator')[] = [...game.seats.keys(), 'spectator'];
  return (
    <div className={styles.standpoint}>
      <Choice
        label={t('seat')}
        hideLabel
        value={seat ?? 'spectator'}
        values={choices}
        nameOf={(one) => (one === 'spectator' ? t('seat.none') : nameAt(game, one))}
        onChange={onLook}
      />
      {seat !== null && (
        <label className={styles.truth}>
          <input type="checkbox" checked={truth} onChange={({ target }) => setTruth(target.checked)} />
          {t('truth')}
        </label>
      )}
      <p className={styles.note}>
        {seat === null
          ? t('truth.public')
          : t.rich(truth ? 'truth.on' : 'truth.off', { who: <Name>{bareNameAt(game, seat)}</Name> })}
      </p>
    </div>
  );
}
