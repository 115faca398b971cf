import { type Card, DECK_CARDS, type Deck, MAX_DECK_SIZE, type Ruleset } from '@ninelives/events';
import { Minus, Plus } from 'lucide-react';
import { useId } from 'react';
import { CardChip } from '../../cards/CardChip.tsx';
import { useCardWords } from '../../cards/words.ts';
import { useHouseText } from '../../editions/house-messages.ts';
import { IconButton } from '../../ui/index.ts';
import styles from './host.module.css';

interface DeckEditorProps {
  ruleset: Ruleset;
  seats: number;
  onCount(card: Card, count: number): void;
}

/** How many of each card a table of this size plays with. */
export function DeckEditor({ ruleset: { sets, saver }, seats, onCount }: DeckEditorProps) {
  const t = useHouseText();
  const words = useCardWords();
  const deck: Deck = sets.find(({ upTo }) => seats <= upTo)?.cards ?? {};
  const cards = Object.values(deck).reduce((sum, count) => sum + count, 0);
  return (
    <>
      <p className={styles.quiet}>{t('deck.total', { cards, most: MAX_DECK_SIZE, saver: words.name(saver) })}</p>
      <ul className={styles.deck}>
        {DECK_CARDS.map((card) => (
          <Count key={card} card={card} count={deck[card] ?? 0} onCount={(count) => onCount(card, count)} />
        ))}
      </ul>
    </>
  );
}

/** A number field would take Latin digits alone. Persian and Arabic ones also start at a multiple of 16. */
const numberIn = (text: string) =>
  Number(
    text
      .match(/[0-9۰-۹٠-٩]/g)
      ?.map((digit) => digit.charCodeAt(0) % 16)
      .join('') ?? 0,
  );

function Count({ card, count, onCount }: { card: Card; count: number; onCount(count: number): void }) {
  const t = useHouseText();
  const name = useCardWords().name(card);
  const id = useId();
  const set = (wanted: number) => onCount(Math.max(0, Math.min(wanted, MAX_DECK_SIZE)));
  return (
    <li>
      <label htmlFor={id}>
        <CardChip card={card} />
      </label>
      <IconButton icon={Minus} size="sm" label={t('deck.fewer', { card: name })} onClick={() => set(count - 1)} />
      <input
        id={id}
        inputMode="numeric"
        value={t.number(count)}
        onFocus={({ target }) => target.select()}
        onChange={({ target }) => set(numberIn(target.value))}
      />
      <IconButton icon={Plus} size="sm" label={t('deck.more', { card: name })} onClick={() => set(count + 1)} />
    </li>
  );
}
