import { dealProblem, rulesetOf } from '@ninelives/engine';
import { MIN_SEATS, type View } from '@ninelives/events';
import { Bot, Play } from 'lucide-react';
import { client } from '../api/client.ts';
import { Problem } from '../api/Failure.tsx';
import { useAction } from '../api/useAction.ts';
import { useStored } from '../storage/stored.ts';
import { Button } from '../ui/index.ts';
import { BotLevelPicker, favouriteBotLevel } from './BotLevel.tsx';
import styles from './Lobby.module.css';
import { useLobbyText } from './messages.ts';

/** The two ways to start before the table is full. */
export function Starting({ view }: { view: View }) {
  const { id, seats } = view;
  const t = useLobbyText();
  const level = useStored(favouriteBotLevel);
  const { run, busy, error } = useAction();
  const isEnough = seats.length >= MIN_SEATS;
  const canDeal = isEnough && dealProblem(rulesetOf(view), seats.length) === null;

  return (
    <>
      <BotLevelPicker label={t('start.level')} value={level} onChange={favouriteBotLevel.set} />
      <div className={styles.buttons}>
        {canDeal && (
          <Button
            variant="primary"
            size="lg"
            icon={Play}
            aria-disabled={busy}
            onClick={() => run(() => client.start(id))}
          >
            {t('start.present', { players: seats.length })}
          </Button>
        )}
        <Button
          variant="sun"
          size="lg"
          icon={Bot}
          aria-disabled={busy}
          onClick={() => run(() => client.start(id, { fillWithBots: level }))}
        >
          {t('start.fill')}
        </Button>
      </div>
      {isEnough && !canDeal && <p role="status">{t('start.cannot', { players: seats.length })}</p>}
      <Problem error={error} />
    </>
  );
}
