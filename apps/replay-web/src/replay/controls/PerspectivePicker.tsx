import type { Game } from '@ninelives/engine';
import { Binoculars, Eye } from 'lucide-react';
import { memo, useId } from 'react';
import { Avatar } from '../../table/Avatar.tsx';
import { bareNameAt, nameAt } from '../../table/names.ts';
import { Choice, Name } from '../../ui/index.ts';
import { useReplayText } from '../messages/index.ts';
import type { Perspective } from '../reel/perspective.ts';
import styles from './PerspectivePicker.module.css';

interface PerspectivePickerProps {
  head: Game;
  perspective: Perspective;
  perspectives: readonly Perspective[];
  onChange(perspective: Perspective): void;
}

export const PerspectivePicker = memo(function PerspectivePicker(props: PerspectivePickerProps) {
  const { head, perspective, perspectives, onChange } = props;
  const t = useReplayText();
  const group = useId();
  const nameOf = (seat: number) => bareNameAt(head, seat);
  const meaning =
    typeof perspective === 'number'
      ? t.rich('sees-seat', { name: <Name>{nameOf(perspective)}</Name> })
      : t(perspective === 'all' && head.seed === null ? 'sees-file' : `sees-${perspective}`);

  return (
    <fieldset className={styles.picker}>
      <legend>
        <b>{t('perspective')}</b> {meaning}
      </legend>
      <div className={styles.choices} hidden={perspectives.length < 2}>
        {perspectives.map((choice) => (
          <label key={choice} className={styles.choice} data-fixed={typeof choice === 'string' || undefined}>
            <input type="radio" name={group} checked={choice === perspective} onChange={() => onChange(choice)} />
            {typeof choice === 'number' ? (
              <Avatar name={nameOf(choice)} />
            ) : choice === 'all' ? (
              <Eye />
            ) : (
              <Binoculars />
            )}
            <Name cut className={styles.label}>
              {typeof choice === 'number' ? nameOf(choice) : t(choice)}
            </Name>
          </label>
        ))}
      </div>
    </fieldset>
  );
});

/** The same choice as a menu, for the top of a phone's screen. */
export const PerspectiveMenu = memo(function PerspectiveMenu(props: PerspectivePickerProps) {
  const { head, perspective, perspectives, onChange } = props;
  const t = useReplayText();
  const nameOf = (choice: Perspective) =>
    typeof choice === 'number' ? t('as-seat', { name: nameAt(head, choice) }) : t(`as-${choice}`);
  return (
    <div className={styles.menu}>
      {perspectives.length > 1 && (
        <Choice
          label={t('perspective')}
          hideLabel
          value={perspective}
          values={perspectives}
          nameOf={nameOf}
          onChange={onChange}
        />
      )}
    </div>
  );
});
