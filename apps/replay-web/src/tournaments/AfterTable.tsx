import { Trophy } from 'lucide-react';
import { useEffect } from 'react';
import { navigate } from 'wouter/use-browser-location';
import { useAttention } from '../attention/AttentionProvider.tsx';
import { useAttentionText } from '../attention/messages.ts';
import { IconButton, LinkButton } from '../ui/index.ts';
import { tournamentPath } from './paths.ts';

export function BackToTournament({ id, size }: { id: string; size?: 'sm' }) {
  const t = useAttentionText();
  return (
    <LinkButton href={tournamentPath(id)} variant={size ? 'plain' : 'primary'} size={size} icon={Trophy}>
      {t('tournament.back')}
    </LinkButton>
  );
}

/** For the table's bar. Whoever is out of the match, or organises as well as plays, has business there. */
export function StandingsButton({ id }: { id: string }) {
  const t = useAttentionText();
  const go = () => navigate(tournamentPath(id));
  return <IconButton icon={Trophy} variant="ghost" size="sm" label={t('tournament.standings')} onClick={go} />;
}

/** In place of a rematch. A player who stays at the finished table is taken from there to their next. */
export function AfterTable({ id, match }: { id: string; match: string }) {
  const next = useAttention()?.matches.find((call) => call.tournament?.tournament === id && call.id !== match)?.id;
  useEffect(() => {
    if (next) navigate(`/matches/${next}`, { replace: true });
  }, [next]);
  return <BackToTournament id={id} />;
}
