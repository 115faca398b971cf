import type { Game } from '@ninelives/engine';
import { CardFace } from '../../cards/CardFace.tsx';
import { DiscardPile } from './DiscardPile.tsx';
import { DrawPile } from './DrawPile.tsx';
import { NopeChain, Risk } from './Gauges.tsx';
import styles from './Piles.module.css';

export function Piles({ game, isSuggested, onDraw }: { game: Game; isSuggested?: boolean; onDraw?: () => void }) {
  const action = game.prompt?.kind === 'nope' ? game.pending : null;
  const [drawn, revived] = game.toHide;
  return (
    <div className={styles.piles} data-place="centre" data-contested={action ? '' : undefined}>
      <div>{game.status === 'playing' && game.kittens === 0 && <Risk game={game} />}</div>
      <DrawPile pile={game.drawPile} isSuggested={isSuggested} onDraw={onDraw} />
      <DiscardPile discard={game.discard} inPlay={action ? action.cards.length + action.nopes : 0} />
      <div>{action && <NopeChain action={action} />}</div>
      {drawn && (
        <div className={styles.kittens} data-place="kittens" data-lit={game.prompt?.kind === 'kitten' || undefined}>
          <CardFace card={drawn} />
          {revived && <CardFace card={revived} />}
        </div>
      )}
    </div>
  );
}
