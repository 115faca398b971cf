import { EDITION_IDS, type EditionId } from '@ninelives/events';
import { Check } from 'lucide-react';
import { useId } from 'react';
import { Segmented, Sticker } from '../ui/index.ts';
import type { BoxId } from './boxes.ts';
import { EDITION_LOOKS } from './EditionBadge.tsx';
import styles from './EditionPicker.module.css';
import { useEditionText } from './messages.ts';

interface PickerProps<Box> {
  value: Box;
  onChange(box: Box): void;
}

/** The boxes side by side, each with what sets it apart. */
export function EditionPicker<Box extends BoxId>({
  boxes,
  value,
  onChange,
}: PickerProps<Box> & { boxes: readonly Box[] }) {
  const t = useEditionText();
  const id = useId();
  return (
    <fieldset>
      <legend className={styles.legend}>{t('edition')}</legend>
      <div className={styles.boxes}>
        {boxes.map((box: BoxId) => (
          <div key={box} className={styles.box}>
            <input
              type="radio"
              className="covering"
              id={`${id}-${box}`}
              name={id}
              aria-describedby={`${id}-${box}-line`}
              checked={box === value}
              onChange={() => onChange(box as Box)}
            />
            <Sticker {...EDITION_LOOKS[box]} />
            <div>
              <label htmlFor={`${id}-${box}`}>{t(`name.${box}`)}</label>
              <p id={`${id}-${box}-line`}>{t(`line.${box}`)}</p>
            </div>
            {box === value && <Check className={styles.tick} />}
          </div>
        ))}
      </div>
    </fieldset>
  );
}

/** The editions by name alone. */
export function EditionTabs(choice: PickerProps<EditionId>) {
  const t = useEditionText();
  const options = EDITION_IDS.map((value) => ({ value, label: t(`name.${value}`) }));
  return (
    <div className={styles.tabs}>
      <Segmented label={t('edition')} hideLabel options={options} {...choice} />
    </div>
  );
}
