import { randomHex } from '@ninelives/client';
import { resumableSeq, type WhatIfSettings } from '@ninelives/engine';
import { FlaskConical, RotateCcw, Undo2 } from 'lucide-react';
import { useState } from 'react';
import { favouriteBotLevel } from '../lobby/BotLevel.tsx';
import type { WhatIfProps } from '../replay/slots.ts';
import { Badge, Button, EmptyState, IconButton } from '../ui/index.ts';
import { useAnalysisText } from './messages/index.ts';
import { useGameAt } from './seats.ts';
import { type Choices, SetUp } from './what-if/SetUp.tsx';
import { WhatIfTable } from './what-if/WhatIfTable.tsx';
import styles from './what-if/what-if.module.css';

const SEED_BYTES = 32;

/** Takes a seat at one step of a log and plays on against bots. It sends nothing and stores nothing. */
export function WhatIf({ log, seq: asked, perspective, isRetry, onClose }: WhatIfProps) {
  const t = useAnalysisText();
  const seq = resumableSeq(log, asked);
  const game = useGameAt(log, seq ?? 1);
  const [settings, setSettings] = useState<WhatIfSettings | undefined>(() =>
    isRetry && seq !== null && typeof perspective === 'number'
      ? { seat: perspective, level: favouriteBotLevel.get(), truth: false, seq, seed: randomHex(SEED_BYTES) }
      : undefined,
  );

  const back = (
    <Button icon={Undo2} onClick={onClose}>
      {t('whatIf.back')}
    </Button>
  );
  if (seq === null) return <EmptyState mood="puzzled" page title={t('unplayed')} actions={back} />;

  const start = (choices: Choices) => setSettings({ ...choices, seq, seed: randomHex(SEED_BYTES) });
  if (!settings) return <SetUp game={game} perspective={perspective} onStart={start} back={back} />;

  const again = (
    <Button variant="primary" icon={RotateCcw} onClick={() => start(settings)}>
      {t('whatIf.again')}
    </Button>
  );
  return (
    <div className={styles.screen} data-whole-screen>
      <div className={styles.banner}>
        <h1>
          <Badge fill="lilac" icon={FlaskConical}>
            {t('whatIf')}
          </Badge>
        </h1>
        <p>{t(settings.truth ? 'whatIf.asTheyLay' : 'whatIf.dealtAgain')}</p>
        <IconButton icon={RotateCcw} size="sm" label={t('whatIf.again')} onClick={() => start(settings)} />
        <IconButton icon={Undo2} size="sm" label={t('whatIf.back')} onClick={onClose} />
      </div>
      <WhatIfTable key={settings.seed} log={log} settings={settings}>
        {again}
        {back}
      </WhatIfTable>
    </div>
  );
}
