import { DEFAULT_CLOCK, type Visibility, visibilitySchema } from '@ninelives/events';
import { Users } from 'lucide-react';
import { useState } from 'react';
import { PlayerForm } from '../account/PlayerForm.tsx';
import { client } from '../api/client.ts';
import { favouriteEdition } from '../editions/choice.ts';
import { EditionPicker } from '../editions/EditionPicker.tsx';
import { duration } from '../i18n/time.ts';
import { useStored } from '../storage/stored.ts';
import { Choice, Page, Panel, Segmented } from '../ui/index.ts';
import styles from './HostPage.module.css';
import { useLobbyText } from './messages.ts';
import { sitDown } from './sit-down.ts';
import { TableSize } from './TableSize.tsx';

const inMs = (seconds: number) => seconds * 1000;
const TURN_TIMES = [15, 30, 60, 120, 300, 3600, 86_400].map(inMs);
const NOPE_TIMES = [2, 4, 6, 10, 30, 300, 3600].map(inMs);

export default function HostPage() {
  const t = useLobbyText();
  const edition = useStored(favouriteEdition);
  const [seats, setSeats] = useState(4);
  const [visibility, setVisibility] = useState<Visibility>('public');
  const [turnMs, setTurnMs] = useState(DEFAULT_CLOCK.turnMs);
  const [nopeMs, setNopeMs] = useState(DEFAULT_CLOCK.nopeMs);

  const inWords = (ms: number) => duration(ms, t.language);
  const openTable = async () =>
    sitDown(await client.createMatch({ edition, seats, visibility, clock: { turnMs, nopeMs } }));

  return (
    <Page narrow title={t('host.title')} lead={t('host.lead')}>
      <Panel>
        <PlayerForm label={t('host.open')} icon={Users} action={openTable}>
          <EditionPicker value={edition} onChange={favouriteEdition.set} />
          <div className={styles.settings}>
            <TableSize value={seats} onChange={setSeats} hint={t('seats.hint')} />
            <Segmented
              label={t('visibility')}
              hint={t(`visibility.${visibility}.hint`)}
              value={visibility}
              options={visibilitySchema.options.map((value) => ({ value, label: t(`visibility.${value}`) }))}
              onChange={setVisibility}
            />
            <Choice label={t('turnTime')} value={turnMs} values={TURN_TIMES} nameOf={inWords} onChange={setTurnMs} />
            <Choice label={t('nopeTime')} value={nopeMs} values={NOPE_TIMES} nameOf={inWords} onChange={setNopeMs} />
          </div>
        </PlayerForm>
      </Panel>
    </Page>
  );
}
