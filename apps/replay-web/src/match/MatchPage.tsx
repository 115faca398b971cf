import { useParams } from 'wouter';
import { MatchScreen } from './MatchScreen.tsx';

export default function MatchPage() {
  const { id = '' } = useParams();
  return <MatchScreen id={id} />;
}
