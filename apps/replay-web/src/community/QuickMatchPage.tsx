import { EDITION_IDS } from '@ninelives/events';
import { Zap } from 'lucide-react';
import { useState } from 'react';
import { navigate } from 'wouter/use-browser-location';
import { PlayerForm } from '../account/PlayerForm.tsx';
import { client } from '../api/client.ts';
import { canSeat } from '../editions/boxes.ts';
import { EditionPicker } from '../editions/EditionPicker.tsx';
import { favouriteEdition } from '../editions/favourite.ts';
import { TableSize } from '../lobby/TableSize.tsx';
import { useStored } from '../storage/stored.ts';
import { Page, Panel } from '../ui/index.ts';
import { useCommunityText } from './messages.ts';

export default function QuickMatchPage() {
  const t = useCommunityText();
  const favourite = useStored(favouriteEdition);
  const [seats, setSeats] = useState(2);
  const editions = EDITION_IDS.filter((id) => canSeat({ edition: id }, seats));
  const edition = editions.includes(favourite) ? favourite : 'party';

  async function findTable(): Promise<void> {
    const { id } = await client.quickMatch({ edition, seats });
    navigate(`/matches/${id}`);
  }

  return (
    <Page narrow title={t('quick.title')} lead={t('quick.lead')}>
      <Panel>
        <PlayerForm label={t('quick.find')} icon={Zap} action={findTable}>
          <TableSize value={seats} onChange={setSeats} />
          <EditionPicker boxes={editions} value={edition} onChange={favouriteEdition.set} />
        </PlayerForm>
      </Panel>
    </Page>
  );
}
