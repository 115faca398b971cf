import { type Game, seatAt, type Viewer } from '@ninelives/engine';
import type { ReactNode } from 'react';
import { Avatar } from '../../table/Avatar.tsx';
import { useHeadline } from '../../table/useHeadline.ts';
import styles from './Sheet.module.css';
import { Sheet } from './Sheet.tsx';

export function EndSheet({ game, seat, children }: { game: Game; seat: Viewer; children: ReactNode }) {
  const headline = useHeadline(game, seat);
  return (
    <Sheet title={headline} className={styles.ending}>
      {game.winner !== null && <Avatar name={seatAt(game, game.winner).name} mood="proud" />}
      {children && <div className={styles.row}>{children}</div>}
    </Sheet>
  );
}
