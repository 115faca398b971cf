import type { Game } from '@ninelives/engine';
import { KITTEN } from '@ninelives/events';
import { CardFace } from '../../cards/CardFace.tsx';
import { DiscardPile } from './DiscardPile.tsx';
import { DrawPile } from './DrawPile.tsx';
import { Risk, Verdict } from './Gauges.tsx';
import styles from './Piles.module.css';

export function Piles({ game, onDraw }: { game: Game; onDraw?: () => void }) {
  const action = game.prompt?.kind === 'nope' ? game.pending : null;
  return (
    <div className={styles.piles} data-place="centre">
      <div>{game.status === 'playing' && game.kittens === 0 && <Risk game={game} />}</div>
      <DrawPile pile={game.drawPile} onDraw={onDraw} />
      <DiscardPile discard={game.discard} inPlay={action ? action.cards.length + action.nopes : 0} />
      <div>{action && <Verdict nopes={action.nopes} />}</div>
      {game.kittens > 0 && (
        <div className={styles.kittens} data-place="kittens" data-lit={game.prompt?.kind === 'kitten' || undefined}>
          <CardFace card={KITTEN} />
          {game.kittens > 1 && <CardFace card={KITTEN} />}
        </div>
      )}
    </div>
  );
}
