import type { Game } from '@ninelives/engine';
import type { FindingOf } from '@ninelives/events';
import { CardChip } from '../../cards/CardChip.tsx';
import { pagePen } from '../../story/Sentence.tsx';
import { bareNameAt } from '../../table/names.ts';
import shared from '../audit.module.css';
import { Figure, Figures } from '../Figures.tsx';
import { useAuditText } from '../messages/index.ts';
import styles from './evidence.module.css';

/** All that is needed to make a shuffle again by hand. */
export function ShuffleFigures({ figures, game }: { figures: Omit<FindingOf<'shuffle'>, 'sentence'>; game: Game }) {
  const t = useAuditText();
  const { commitment, seed, entropy, recomputed } = figures;
  const added = entropy.flatMap((text, seat) => (text ? { seat, text } : []));
  return (
    <details className={shared.fold}>
      <summary>{t('figures')}</summary>
      <Figures>
        <Figure label={t('commitment')}>{commitment}</Figure>
        <Figure label={t('seed')}>{seed}</Figure>
        {added.map(({ seat, text }) => (
          <Figure key={seat} label={t.rich('entropyOf', { who: pagePen.name(bareNameAt(game, seat)) })}>
            {text}
          </Figure>
        ))}
        <div>
          <dt>{t('recomputed')}</dt>
          <dd className={styles.pile}>
            {[...recomputed.entries()].map(([place, card]) => (
              <CardChip key={place} card={card} />
            ))}
          </dd>
        </div>
      </Figures>
    </details>
  );
}
