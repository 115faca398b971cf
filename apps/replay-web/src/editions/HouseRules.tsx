import { rulesetOf } from '@ninelives/engine';
import { DECK_CARDS, type Deck } from '@ninelives/events';
import { CardChip } from '../cards/CardChip.tsx';
import { useCardWords } from '../cards/words.ts';
import { isZombieForTen } from './boxes.ts';
import styles from './HouseRules.module.css';
import { HOUSE_FLAGS, useHouseText } from './house-messages.ts';

/** How a match's rules differ from its edition's. Draws nothing if it does not. */
export function HouseRules({ game }: { game: Parameters<typeof rulesetOf>[0] }) {
  const t = useHouseText();
  const words = useCardWords();
  const { houseRules, saver } = rulesetOf(game);
  const { handSize, spareSavers, deck } = houseRules;
  const sentences = [
    ...HOUSE_FLAGS.filter((flag) => flag in houseRules).map((flag) => t(houseRules[flag] ? flag : `${flag}.off`)),
    ...(handSize === undefined ? [] : [t('handSize.is', { count: handSize, saver: words.name(saver) })]),
    ...(spareSavers === undefined ? [] : [t('spareSavers.is', { spares: spareSavers, saver: words.name(saver) })]),
  ];
  if (sentences.length === 0 && !deck) return null;
  return (
    <ul className={styles.rules} aria-label={t('title')}>
      {sentences.map((sentence) => (
        <li key={sentence}>{sentence}</li>
      ))}
      {deck && (
        <li>
          {isZombieForTen({ edition: game.edition, houseRules }) ? t('deck.zombieForTen') : <OwnDeck deck={deck} />}
        </li>
      )}
    </ul>
  );
}

function OwnDeck({ deck }: { deck: Deck }) {
  const t = useHouseText();
  const counted = DECK_CARDS.filter((card) => card in deck);
  if (counted.length === 0) return t('deck.unchanged');
  return (
    <>
      {t('deck.is')}
      <ul className={styles.counts}>
        {counted.map((card) => (
          <li key={card}>
            <CardChip card={card} /> {t('deck.copies', { copies: deck[card] ?? 0 })}
          </li>
        ))}
      </ul>
    </>
  );
}
