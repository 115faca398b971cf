import { type Game, handOf, knownCards, seatAt } from '@ninelives/engine';
import { CardChip } from '../../cards/CardChip.tsx';
import { useCardWords } from '../../cards/words.ts';
import { Dialog, Name } from '../../ui/index.ts';
import { stacksOf } from '../hand/stacks.ts';
import { useTableText } from '../messages/index.ts';
import styles from './SeatPlate.module.css';

/** What a seat's plate has no room for: the whole name, and each known card in words. */
export function SeatDialog({ game, seat, onClose }: { game: Game; seat: number; onClose(): void }) {
  const t = useTableText();
  const words = useCardWords();
  const hand = handOf(game, seat);
  const known = knownCards(hand);
  const unseen = hand.length - known.length;
  return (
    <Dialog title={<Name>{seatAt(game, seat).name}</Name>} onClose={onClose}>
      <ul className={styles.known}>
        {stacksOf(known).map(({ card, count }) => (
          <li key={card}>
            <CardChip card={card} /> {count > 1 && <b>{t('times', { count })}</b>} {words.text(card)}
          </li>
        ))}
        {unseen > 0 && <li>{t('unseen', { count: unseen })}</li>}
        {hand.length === 0 && <li>{t('cards', { count: 0 })}</li>}
      </ul>
    </Dialog>
  );
}
