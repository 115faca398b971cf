import { choiceOf, resolveRuleset } from '@ninelives/engine';
import { CARDS, type Card, KITTEN, type Ruleset } from '@ninelives/events';
import { useSearchParams } from 'wouter';
import { navigate } from 'wouter/use-browser-location';
import { CardFace } from '../cards/CardFace.tsx';
import { useCardWords } from '../cards/words.ts';
import { takesPack } from '../editions/boxes.ts';
import { EditionTabs } from '../editions/EditionPicker.tsx';
import { useEditionInAddress } from '../editions/favourite.ts';
import { HouseRules } from '../editions/HouseRules.tsx';
import { HOUSE_FLAGS, useHouseText } from '../editions/house-messages.ts';
import { useEditionText } from '../editions/messages.ts';
import { Tick } from '../editions/Tick.tsx';
import { Badge, Page, Section } from '../ui/index.ts';
import { choiceInAddress, rulesAddress } from './address.ts';
import { useRulesText } from './messages/index.ts';
import styles from './RulesPage.module.css';
import { comboRuleOf, combosOf, finePrintOf, ruleOf } from './selection.ts';

export default function RulesPage() {
  const t = useRulesText();
  const editionText = useEditionText();
  const [id, choose] = useEditionInAddress();
  const [params] = useSearchParams();
  const table = { edition: id, ruleset: resolveRuleset(choiceInAddress(id, params)) };
  const { ruleset } = table;
  const choice = choiceOf(table);
  const setPack = (isOn: boolean) =>
    navigate(rulesAddress({ ...choice, packs: isOn ? ['imploding'] : [] }), { replace: true });

  return (
    <Page title={t('title')} lead={t('lead')}>
      <div className={styles.edition}>
        <EditionTabs value={id} onChange={choose} />
        {!choice.houseRules && <p>{editionText(`line.${id}`)}</p>}
        {takesPack(choice) && (
          <Tick
            label={editionText('add.imploding')}
            hint={editionText('line.imploding')}
            checked={ruleset.imploding}
            onChange={setPack}
          />
        )}
      </div>
      {choice.houseRules && (
        <Section title={t('house.here')}>
          <HouseRules game={table} />
        </Section>
      )}
      <Steps ruleset={ruleset} />
      <Cards ruleset={ruleset} />
      <Combos ruleset={ruleset} />
      <Section title={t('finePrint')}>
        <dl className={styles.finePrint}>
          {finePrintOf(ruleset).map(([topic, rule]) => (
            <div key={topic}>
              <dt>{t(`topic.${topic}`)}</dt>
              <dd>{t(rule)}</dd>
            </div>
          ))}
        </dl>
      </Section>
      <PossibleHouseRules />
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

function Steps({ ruleset: { saver } }: { ruleset: Ruleset }) {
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

function Cards({ ruleset }: { ruleset: Ruleset }) {
  const t = useRulesText();
  const words = useCardWords();
  return (
    <Section title={t('cards')}>
      <ul className={styles.cards}>
        {CARDS.filter((card) => ruleset.deck[card]).map((card) => (
          <li key={card} className={styles.entry}>
            <div aria-hidden="true">
              <CardFace card={card} />
            </div>
            <div>
              <h3>{words.name(card)}</h3>
              <Badge>{t('inBox', { copies: ruleset.deck[card] ?? 0 })}</Badge>
              <p>{t(ruleOf(card, ruleset))}</p>
            </div>
          </li>
        ))}
      </ul>
    </Section>
  );
}

function Combos({ ruleset }: { ruleset: Ruleset }) {
  const t = useRulesText();
  const words = useCardWords();
  return (
    <Section title={t('combos')}>
      <p className={styles.intro}>{t(comboRuleOf(ruleset))}</p>
      <ul className={styles.tiles}>
        {combosOf(ruleset).map(({ effect, example }) => (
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

function PossibleHouseRules() {
  const t = useRulesText();
  const houseText = useHouseText();
  const rules = [
    ...HOUSE_FLAGS.map((flag) => [houseText(flag), t(`house.${flag}`)]),
    [t('house.deal.title'), t('house.deal')],
    [houseText('deck'), t('house.deck')],
  ];
  return (
    <Section title={houseText('title')}>
      <p className={styles.intro}>{t('house.intro')}</p>
      <dl className={styles.finePrint}>
        {rules.map(([name, rule]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{rule}</dd>
          </div>
        ))}
      </dl>
    </Section>
  );
}
