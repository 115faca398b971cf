import { EDITIONS } from '@ninelives/engine';
import { CARDS, type Card, type Edition, KITTEN } from '@ninelives/events';
import { CardFace } from '../cards/CardFace.tsx';
import { useCardWords } from '../cards/words.ts';
import { EditionTabs } from '../editions/EditionPicker.tsx';
import { useEditionText } from '../editions/messages.ts';
import { useEditionInAddress } from '../editions/useEditionInAddress.ts';
import { Badge, Page, Section } from '../ui/index.ts';
import { useRulesText } from './messages/index.ts';
import styles from './RulesPage.module.css';
import { combosOf, finePrintOf, ruleOf } from './selection.ts';

export default function RulesPage() {
  const t = useRulesText();
  const editionText = useEditionText();
  const [id, choose] = useEditionInAddress();
  const edition = EDITIONS[id];

  return (
    <Page title={t('title')} lead={t('lead')}>
      <div className={styles.edition}>
        <EditionTabs value={id} onChange={choose} />
        <p>{editionText(`line.${id}`)}</p>
      </div>
      <Steps edition={edition} />
      <Cards edition={edition} />
      <Combos edition={edition} />
      <Section title={t('finePrint')}>
        <dl className={styles.finePrint}>
          {finePrintOf(edition).map(([topic, rule]) => (
            <div key={topic}>
              <dt>{t(`topic.${topic}`)}</dt>
              <dd>{t(rule)}</dd>
            </div>
          ))}
        </dl>
      </Section>
    </Page>
  );
}

function Fan({ cards }: { cards: readonly (Card | null)[] }) {
  return (
    <div className={styles.fan} aria-hidden="true">
      {[...cards.entries()].map(([place, card]) => (
        <div key={place} style={{ rotate: `calc(${(place - (cards.length - 1) / 2) * 9}deg * var(--turning))` }}>
          <CardFace card={card} />
        </div>
      ))}
    </div>
  );
}

function Steps({ edition: { saver } }: { edition: Edition }) {
  const t = useRulesText();
  const words = useCardWords();
  const steps = [
    ['play', ['see-the-future', 'attack', 'skip']],
    ['draw', [null, null, null]],
    ['survive', [KITTEN, saver]],
  ] as const;
  return (
    <ol className={styles.tiles}>
      {steps.map(([step, cards], index) => (
        <li key={step} className={styles.tile}>
          <Fan cards={cards} />
          <h2>
            <span className={styles.numeral}>{t.number(index + 1)}</span> {t(`step.${step}`)}
          </h2>
          <p>{t(`step.${step}.text`, { saver: words.name(saver) })}</p>
        </li>
      ))}
    </ol>
  );
}

function Cards({ edition }: { edition: Edition }) {
  const t = useRulesText();
  const words = useCardWords();
  return (
    <Section title={t('cards')}>
      <ul className={styles.cards}>
        {CARDS.filter((card) => edition.deck[card]).map((card) => (
          <li key={card} className={styles.entry}>
            <div aria-hidden="true">
              <CardFace card={card} />
            </div>
            <div>
              <h3>{words.name(card)}</h3>
              <Badge>{t('inBox', { copies: edition.deck[card] ?? 0 })}</Badge>
              <p>{t(ruleOf(card, edition))}</p>
            </div>
          </li>
        ))}
      </ul>
    </Section>
  );
}

function Combos({ edition }: { edition: Edition }) {
  const t = useRulesText();
  const words = useCardWords();
  return (
    <Section title={t('combos')}>
      <p className={styles.intro}>{t('combos.text')}</p>
      <ul className={styles.tiles}>
        {combosOf(edition).map(({ effect, example }) => (
          <li key={effect} className={styles.tile}>
            <Fan cards={example} />
            <h3>{words.effect(effect)}</h3>
            <p>{words.effectText(effect)}</p>
          </li>
        ))}
      </ul>
    </Section>
  );
}
