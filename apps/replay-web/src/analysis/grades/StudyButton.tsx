import { Repeat2, SearchAlert } from 'lucide-react';
import { Button, IconButton } from '../../ui/index.ts';
import { useAnalysisText } from '../messages/index.ts';

interface StudyButtonProps {
  /** Null while it has nothing to do. It keeps its place and the focus. */
  onClick: (() => void) | null;
  /** An icon alone, where there is no room for words. */
  brief?: boolean;
}

const LOOKS = { nextFault: { icon: SearchAlert, variant: 'sun' }, retry: { icon: Repeat2, variant: 'mint' } } as const;

export function StudyButton({ kind, onClick, brief }: StudyButtonProps & { kind: keyof typeof LOOKS }) {
  const t = useAnalysisText();
  const props = { ...LOOKS[kind], size: 'sm', 'aria-disabled': !onClick, onClick: onClick ?? undefined } as const;
  return brief ? <IconButton {...props} label={t(kind)} /> : <Button {...props}>{t(kind)}</Button>;
}
