import { resolveRuleset } from '@ninelives/engine';
import { canonicalJson } from '@ninelives/events';
import { Bookmark, BookmarkCheck, BookmarkX, RotateCcw } from 'lucide-react';
import { type BoxId, choiceIn } from '../../editions/boxes.ts';
import { EditionPicker } from '../../editions/EditionPicker.tsx';
import { favouriteEdition } from '../../editions/favourite.ts';
import { useEditionText } from '../../editions/messages.ts';
import { Tick } from '../../editions/Tick.tsx';
import { stored, useStored } from '../../storage/stored.ts';
import { Badge, Button } from '../../ui/index.ts';
import { useLobbyText } from '../messages.ts';
import { TableSize } from '../TableSize.tsx';
import { HouseRulesEditor } from './HouseRulesEditor.tsx';
import styles from './host.module.css';
import { type Plan, type Wishes, wishesSchema } from './wishes.ts';

const savedSet = stored<Wishes | null>('saved-rules', (found) => wishesSchema.safeParse(found).data ?? null);

interface RulesFieldsProps {
  wishes: Wishes;
  plan: Plan;
  seatsHint?: string;
  onChange(wishes: Wishes): void;
}

/** How many people, which box, and house rules folded away. */
export function RulesFields({ wishes, plan, seatsHint, onChange }: RulesFieldsProps) {
  const t = useLobbyText();
  const editionText = useEditionText();
  const saved = useStored(savedSet);
  const current = { ...wishes, box: plan.box };
  const isSaved = saved !== null && canonicalJson(saved) === canonicalJson(current);
  const changes = Object.keys(resolveRuleset(plan.choice).houseRules).length;
  // A change keeps the box that is shown. Otherwise a deck of one's own could bring back a box that did not fit.
  const change = (part: Partial<Wishes>) => onChange({ ...current, ...part });

  function chooseBox(box: BoxId): void {
    favouriteEdition.set(choiceIn(box).edition);
    change({ box });
  }

  return (
    <>
      {saved && (
        <Button
          icon={isSaved ? BookmarkCheck : Bookmark}
          className={styles.saved}
          aria-pressed={isSaved}
          onClick={() => onChange(saved)}
        >
          {t('saved.use', { box: editionText(`name.${saved.box}`), seats: saved.seats })}
        </Button>
      )}
      <TableSize
        value={wishes.seats}
        onChange={(seats) => onChange({ ...wishes, seats })}
        hint={seatsHint ?? t('seats.hint')}
      />
      <EditionPicker boxes={plan.boxes} value={plan.box} onChange={chooseBox} />
      {plan.pack !== 'unfit' && (
        <Tick
          label={editionText('add.imploding')}
          hint={editionText(plan.pack === 'needed' ? 'needed.imploding' : 'line.imploding')}
          checked={plan.choice.packs !== undefined}
          disabled={plan.pack === 'needed'}
          onChange={(imploding) => change({ imploding })}
        />
      )}
      <details className={styles.fold}>
        <summary>
          {editionText('houseRules')}{' '}
          {changes > 0 && <Badge fill="sun">{t('house.changes', { count: changes })}</Badge>}
        </summary>
        <div className={styles.unfolded}>
          <HouseRulesEditor wishes={wishes} plan={plan} onChange={(houseRules) => change({ houseRules })} />
          <div className={styles.buttons}>
            <Button
              size="sm"
              icon={isSaved ? BookmarkX : Bookmark}
              onClick={() => savedSet.set(isSaved ? null : current)}
            >
              {t(isSaved ? 'saved.forget' : 'saved.save')}
            </Button>
            <Button size="sm" variant="ghost" icon={RotateCcw} onClick={() => change({ houseRules: {} })}>
              {t('house.reset')}
            </Button>
          </div>
        </div>
      </details>
    </>
  );
}
