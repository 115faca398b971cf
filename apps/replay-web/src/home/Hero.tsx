import { BOT_LEVELS } from '@ninelives/events';
import { GraduationCap, Play } from 'lucide-react';
import { PlayerForm } from '../account/PlayerForm.tsx';
import { client } from '../api/client.ts';
import { EditionSelect, selectedRules } from '../editions/EditionSelect.tsx';
import { favouriteEdition } from '../editions/favourite.ts';
import { useEditionText } from '../editions/messages.ts';
import { favouriteBotLevel } from '../lobby/BotLevel.tsx';
import { sitDown } from '../lobby/sit-down.ts';
import { useStored } from '../storage/stored.ts';
import { Choice, LinkButton } from '../ui/index.ts';
import styles from './Hero.module.css';
import { HeroScene } from './HeroScene.tsx';
import { useHomeText } from './messages.ts';

/** Bots do not mind waiting, and a newcomer has cards to read. */
const UNHURRIED = { turnMs: 300_000, nopeMs: 8000 };

async function playBots(): Promise<void> {
  const table = { ...selectedRules(), seats: 3, bots: 2, botLevel: favouriteBotLevel.get() };
  await sitDown(await client.createMatch({ ...table, visibility: 'unlisted', clock: UNHURRIED }));
}

export function Hero() {
  const t = useHomeText();
  const editionText = useEditionText();
  const edition = useStored(favouriteEdition);
  const level = useStored(favouriteBotLevel);

  return (
    <div className={styles.hero}>
      <div className={styles.stage}>
        <div className={styles.pitch}>
          <h1>{t.rich('headline', { kitten: <em>{t('headline.kitten')}</em> })}</h1>
          <p>{t('lead')}</p>
          <LinkButton href="/learn" size="sm" icon={GraduationCap} className={styles.learn}>
            {t('learn')}
          </LinkButton>
        </div>
        <HeroScene edition={edition} />
        <PlayerForm label={t('play')} icon={Play} action={playBots} className={styles.form}>
          <div className={styles.options}>
            <EditionSelect />
            <Choice
              label={editionText('bots')}
              value={level}
              values={BOT_LEVELS}
              nameOf={(id) => editionText(`level.${id}`)}
              onChange={favouriteBotLevel.set}
            />
          </div>
        </PlayerForm>
      </div>
    </div>
  );
}
