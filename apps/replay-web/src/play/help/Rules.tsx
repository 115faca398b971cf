import { type Game, hasHouseRules, rulesetOf } from '@ninelives/engine';
import { CARDS } from '@ninelives/events';
import { MiniCard } from '../../cards/MiniCard.tsx';
import { useCardWords } from '../../cards/words.ts';
import { HouseRules } from '../../editions/HouseRules.tsx';
import { useRulesText } from '../../rules/messages/index.ts';
import { combosOf, finePrintOf, ruleOf } from '../../rules/selection.ts';
import styles from './Rules.module.css';

const STEPS = ['play', 'draw', 'survive'] as const;

/** The rules page's own words, for the cards and flags of one match, in a column that suits a phone. */
export default function Rules({ game }: { game: Game }) {
  const t = useRulesText();
  const words = useCardWords();
  const rules = rulesetOf(game);
  return (
    <div className={styles.rules}>
      <p className={styles.goal}>{t('lead')}</p>
      {hasHouseRules(rules) && <h3>{t('house.here')}</h3>}
      <HouseRules game={game} />
      <ol>
        {STEPS.map((step) => (
          <li key={step}>
            <b>{t(`step.${step}`)}</b> {t(`step.${step}.text`, { saver: words.name(rules.saver) })}
          </li>
        ))}
      </ol>
      <h3>{t('cards')}</h3>
      <ul className={styles.cards}>
        {CARDS.filter((card) => rules.deck[card]).map((card) => (
          <li key={card}>
            <span aria-hidden="true">
              <MiniCard card={card} />
            </span>
            <p>
              <b>{words.name(card)}</b> {t(ruleOf(card, rules))}
            </p>
          </li>
        ))}
      </ul>
      <h3>{t('combos')}</h3>
      {combosOf(rules).map(({ effect }) => (
        <p key={effect}>
          <b>{words.effect(effect)}</b> {words.effectText(effect)}
        </p>
      ))}
      <h3>{t('finePrint')}</h3>
      {finePrintOf(rules).map(([topic, rule]) => (
        <p key={topic}>
          <b>{t(`topic.${topic}`)}</b> {t(rule)}
        </p>
      ))}
    </div>
  );
}
