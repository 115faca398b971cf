import { Component, type ReactNode, Suspense } from 'react';
import { Alert } from '../ui/index.ts';
import { useReplayText } from './messages/index.ts';

interface GuestProps {
  /** Shown while the part's code loads. */
  loading?: ReactNode;
  /** For decoration, which may fail without a word. */
  quiet?: boolean;
  children: ReactNode;
}

/** Holds a part that another feature supplies, so that the replay goes on if it is slow to load or trips on a forged log. */
export class Guest extends Component<GuestProps, { failed: boolean }> {
  override state = { failed: false };

  static getDerivedStateFromError = () => ({ failed: true });

  override render(): ReactNode {
    const { loading, quiet, children } = this.props;
    if (this.state.failed) return quiet ? null : <Failed />;
    return <Suspense fallback={loading}>{children}</Suspense>;
  }
}

function Failed() {
  const t = useReplayText();
  return <Alert>{t('part-failed')}</Alert>;
}
