import { type Game, isNoped, type Viewer } from '@ninelives/engine';
import type { ReactNode } from 'react';
import { useCardWords } from '../cards/words.ts';
import { listsIn } from '../i18n/names.ts';
import { useTableText } from './messages/index.ts';
import { shortNameAt } from './names.ts';
import styles from './Status.module.css';
import { useHeadline } from './useHeadline.ts';

/** More names than this would not fit in the line. */
const MOST_NAMED = 3;

/** What the play under way would do, or who else holds the table up, or how many turns are owed. */
function useDetail(game: Game, you: Viewer): string | null {
  const t = useTableText();
  const words = useCardWords();
  const { prompt, pending, owed } = game;
  if (!prompt) return null;
  if (prompt.kind === 'nope' && pending && pending.seat !== you) {
    const { seat, effect, target } = pending;
    if (isNoped(pending)) return t('standsNo');
    // A card's own text speaks to its player, and would tell the victim of a theft the opposite.
    if (effect !== 'favor' && effect !== 'pair' && effect !== 'triple') return words.effectText(effect);
    return t(target === you ? `threat.${effect}.you` : `threat.${effect}`, {
      target: shortNameAt(game, target ?? seat),
    });
  }
  if (prompt.seats.length > MOST_NAMED) return t('waitingForMany', { players: prompt.seats.length });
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
  const usual = useDetail(game, you);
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
