import { EDITION_IDS, type RulesChoice } from '@ninelives/events';
import { stored, useStored } from '../storage/stored.ts';
import { Choice } from '../ui/index.ts';
import { withPack } from './boxes.ts';
import { favouriteEdition } from './favourite.ts';
import { useEditionText } from './messages.ts';

const GAMES = [...EDITION_IDS, 'imploding'] as const;
const EDITION_OF_PACK = 'original-2025';

const wantsPack = stored('imploding', (found) => found === true);

/** The rules that `EditionSelect` shows. */
export function selectedRules(): RulesChoice {
  const edition = favouriteEdition.get();
  return edition === EDITION_OF_PACK && wantsPack.get() ? withPack({ edition }) : { edition };
}

/** The editions and the pack in one short list, where there is no room for the host's form. */
export function EditionSelect() {
  const t = useEditionText();
  const edition = useStored(favouriteEdition);
  const hasPack = useStored(wantsPack) && edition === EDITION_OF_PACK;

  function choose(game: (typeof GAMES)[number]): void {
    wantsPack.set(game === 'imploding');
    favouriteEdition.set(game === 'imploding' ? EDITION_OF_PACK : game);
  }

  return (
    <Choice
      label={t('edition')}
      value={hasPack ? 'imploding' : edition}
      values={GAMES}
      nameOf={(game) => t(`name.${game}`)}
      onChange={choose}
    />
  );
}
