import type { Game, Viewer } from '@ninelives/engine';
import type { ReactNode } from 'react';
import { listsIn } from '../i18n/lists.ts';
import { useTableText } from './messages/index.ts';
import { shortNameAt } from './names.ts';
import styles from './Status.module.css';
import { useHeadline } from './useHeadline.ts';

/** Who else holds the table up, or how many turns are owed. */
function useDetail(game: Game): string | null {
  const t = useTableText();
  const { prompt, owed } = game;
  if (!prompt) return null;
  if (prompt.seats.some((seat) => seat !== game.turn)) {
    const names = listsIn(t.language).format(prompt.seats.map((seat) => shortNameAt(game, seat)));
    return t('waitingFor', { names });
  }
  return owed > 1 ? t('owes', { count: owed }) : null;
}

interface StatusProps {
  game: Game;
  you: Viewer;
  /** Takes the place of the usual second line. */
  detail?: ReactNode;
  /** The second line when there is nothing else to say. */
  otherwise?: ReactNode;
}

export function Status({ game, you, detail, otherwise }: StatusProps) {
  const headline = useHeadline(game, you, shortNameAt);
  const usual = useDetail(game);
  return (
    <div className={styles.status}>
      <p className={styles.headline} data-headline>
        {headline}
      </p>
      <p className={styles.detail} data-detail>
        {detail ?? usual ?? otherwise}
      </p>
    </div>
  );
}
