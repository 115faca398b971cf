import type { Account } from '@ninelives/events';
import { Download, Trash2 } from 'lucide-react';
import { useState } from 'react';
import { client } from '../../api/client.ts';
import { Problem } from '../../api/Failure.tsx';
import { useAction } from '../../api/useAction.ts';
import { download } from '../../sharing/download.ts';
import { Button, Panel } from '../../ui/index.ts';
import styles from '../account.module.css';
import { EraseDialog } from './EraseDialog.tsx';
import { useDataText } from './messages.ts';

async function downloadData(): Promise<void> {
  download('nine-lives-data.json', 'application/json', `${JSON.stringify(await client.accounts.data(), null, 2)}\n`);
}

export function DataPanel({ held, onErased }: { held: Account; onErased(): void }) {
  const t = useDataText();
  const [isAsking, setAsking] = useState(false);
  const { run, busy, error } = useAction();
  return (
    <Panel className={styles.section}>
      <h2>{t('title')}</h2>
      <p>{t('text')}</p>
      <div className={styles.actions}>
        <Button icon={Download} aria-disabled={busy} onClick={() => run(downloadData)}>
          {t('download')}
        </Button>
        <Button icon={Trash2} onClick={() => setAsking(true)}>
          {t('erase')}
        </Button>
      </div>
      <Problem error={error} />
      {isAsking && <EraseDialog name={held.name} onErased={onErased} onClose={() => setAsking(false)} />}
    </Panel>
  );
}
