import { resolveRuleset } from '@ninelives/engine';
import { type HouseRules, MAX_HAND_SIZE, MAX_SPARE_SAVERS, MIN_SEATS, type Ruleset } from '@ninelives/events';
import { useCardWords } from '../../cards/words.ts';
import { HOUSE_FLAGS, useHouseText } from '../../editions/house-messages.ts';
import { Tick } from '../../editions/Tick.tsx';
import { Choice } from '../../ui/index.ts';
import { DeckEditor } from './DeckEditor.tsx';
import styles from './host.module.css';
import type { Plan, Wishes } from './wishes.ts';

const HAND_SIZES = Array.from({ length: MAX_HAND_SIZE }, (_, index) => index + 1);
const SPARES = ['usual', ...Array(MAX_SPARE_SAVERS + 1).keys()] as const;

const flagIn = (ruleset: Ruleset, flag: (typeof HOUSE_FLAGS)[number]) =>
  ruleset[flag === 'deadPlay' ? 'deadMayAct' : flag];

interface EditorProps {
  wishes: Wishes;
  plan: Plan;
  onChange(houseRules: HouseRules): void;
}

/** Every control shows the rule in force, whether it is the box's or the host's. */
export function HouseRulesEditor({ wishes: { houseRules, seats }, plan, onChange }: EditorProps) {
  const t = useHouseText();
  const [usual, ruleset] = [resolveRuleset(plan.usual), resolveRuleset(plan.choice)];
  const saver = useCardWords().name(ruleset.saver);
  const usualSpares = usual.spareSavers[seats - MIN_SEATS] ?? 0;
  const isReadyMade = usual.houseRules.deck !== undefined;
  const change = (changes: HouseRules) => onChange({ ...houseRules, ...changes });

  return (
    <>
      <div>
        {HOUSE_FLAGS.map((flag) => (
          <Tick
            key={flag}
            label={t(flag)}
            checked={flagIn(ruleset, flag)}
            // A rule that is set back to the box's own is dropped, or it would override the next box that is chosen.
            onChange={(isOn) => change({ [flag]: isOn === flagIn(usual, flag) ? undefined : isOn })}
          />
        ))}
      </div>
      <div className={styles.settings}>
        <Choice
          label={t('handSize', { saver })}
          value={ruleset.handSize}
          values={HAND_SIZES}
          nameOf={t.number}
          onChange={(handSize) => change({ handSize })}
        />
        <Choice
          label={t('spareSavers', { saver })}
          value={houseRules.spareSavers ?? 'usual'}
          values={SPARES}
          nameOf={(spares) => (spares === 'usual' ? t('spareSavers.usual', { spares: usualSpares }) : t.number(spares))}
          onChange={(spares) => change({ spareSavers: spares === 'usual' ? undefined : spares })}
        />
      </div>
      <Tick
        label={t('deck')}
        hint={t('deck.hint')}
        checked={isReadyMade || houseRules.deck !== undefined}
        disabled={isReadyMade}
        onChange={(isOn) => change({ deck: isOn ? {} : undefined })}
      />
      {ruleset.houseRules.deck && (
        <DeckEditor
          ruleset={ruleset}
          seats={seats}
          onCount={(card, count) => change({ deck: { ...houseRules.deck, [card]: count } })}
        />
      )}
    </>
  );
}
