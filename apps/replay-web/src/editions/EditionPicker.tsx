import { EDITION_IDS, type EditionId } from '@ninelives/events';
import { Check } from 'lucide-react';
import { useId } from 'react';
import { Segmented, Sticker } from '../ui/index.ts';
import { EDITION_LOOKS } from './EditionBadge.tsx';
import styles from './EditionPicker.module.css';
import { useEditionText } from './messages.ts';

interface EditionChoice {
  value: EditionId;
  onChange(edition: EditionId): void;
}

/** The editions side by side, each with what sets it apart. */
export function EditionPicker({ value, onChange }: EditionChoice) {
  const t = useEditionText();
  const id = useId();
  return (
    <fieldset>
      <legend className={styles.legend}>{t('edition')}</legend>
      <div className={styles.boxes}>
        {EDITION_IDS.map((edition) => (
          <div key={edition} className={styles.box}>
            <input
              type="radio"
              className="covering"
              id={`${id}-${edition}`}
              name={id}
              aria-describedby={`${id}-${edition}-line`}
              checked={edition === value}
              onChange={() => onChange(edition)}
            />
            <Sticker {...EDITION_LOOKS[edition]} />
            <div>
              <label htmlFor={`${id}-${edition}`}>{t(`name.${edition}`)}</label>
              <p id={`${id}-${edition}-line`}>{t(`line.${edition}`)}</p>
            </div>
            {edition === value && <Check className={styles.tick} />}
          </div>
        ))}
      </div>
    </fieldset>
  );
}

/** The same choice by name alone. */
export function EditionTabs(choice: EditionChoice) {
  const t = useEditionText();
  const options = EDITION_IDS.map((value) => ({ value, label: t(`name.${value}`) }));
  return (
    <div className={styles.tabs}>
      <Segmented label={t('edition')} hideLabel options={options} {...choice} />
    </div>
  );
}
