import type { Tournament, TournamentCommand } from '@ninelives/events';
import type { LucideIcon } from 'lucide-react';
import { useState } from 'react';
import { Problem } from '../../api/Failure.tsx';
import { Button, Confirmation } from '../../ui/index.ts';
import { useCommands } from '../tournament.ts';

interface ConfirmedCommandProps {
  tournament: Tournament;
  command: TournamentCommand;
  icon: LucideIcon;
  label: string;
  question: string;
  /** What will happen. */
  children: string;
}

/** A button that asks before it sends its command. */
export function ConfirmedCommand({ tournament, command, icon, label, question, children }: ConfirmedCommandProps) {
  const { send, error } = useCommands(tournament);
  const [isAsking, setAsking] = useState(false);

  return (
    <>
      <Button size="sm" icon={icon} onClick={() => setAsking(true)}>
        {label}
      </Button>
      <Problem error={error} />
      {isAsking && (
        <Confirmation title={question} confirm={label} onConfirm={() => send(command)} onClose={() => setAsking(false)}>
          {children}
        </Confirmation>
      )}
    </>
  );
}
