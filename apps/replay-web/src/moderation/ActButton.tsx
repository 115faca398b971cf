import type { ActType, NewAct } from '@ninelives/events';
import {
  Ban,
  CircleStop,
  DoorClosed,
  type LucideIcon,
  MicOff,
  PencilOff,
  Trash2,
  Undo2,
  UserRoundX,
} from 'lucide-react';
import { lazy, useState } from 'react';
import { Button, LazyPart } from '../ui/index.ts';
import { useModerationText } from './messages/index.ts';
import { catchUp } from './useKeptUp.ts';

const ActDialog = lazy(() => import('./ActDialog.tsx'));

type WithoutChoices<Act> = Act extends NewAct ? Omit<Act, 'reason' | 'forMs'> : never;

/** An act as far as the page knows it. The moderator adds the rest. */
export type Intended = WithoutChoices<NewAct>;

const ICONS: Record<ActType, LucideIcon> = {
  'void-match': Ban,
  'restore-match': Undo2,
  'end-match': CircleStop,
  'close-room': DoorClosed,
  rename: PencilOff,
  mute: MicOff,
  unmute: Undo2,
  suspend: UserRoundX,
  unsuspend: Undo2,
  'remove-message': Trash2,
  'remove-note': Trash2,
};

export interface ActButtonProps {
  act: Intended;
  /** The name or the words that it is about, for the moderator to check. */
  subject?: string;
  /** Not needed for a `useKeptUp` query, which asks again by itself. */
  onDone?(): void;
}

/** Asks for the reason, and then does the act. */
export function ActButton({ act, subject, onDone }: ActButtonProps) {
  const t = useModerationText();
  // Held from the click on, since a page that refreshes meanwhile may offer the opposite act in this place.
  const [opened, setOpened] = useState<Intended | null>(null);
  function finish(): void {
    setOpened(null);
    catchUp();
    onDone?.();
  }
  return (
    <>
      <Button size="sm" icon={ICONS[act.type]} onClick={() => setOpened(act)}>
        {t(`do.${act.type}`)}
      </Button>
      <LazyPart>
        {opened && <ActDialog act={opened} subject={subject} onDone={finish} onClose={() => setOpened(null)} />}
      </LazyPart>
    </>
  );
}
