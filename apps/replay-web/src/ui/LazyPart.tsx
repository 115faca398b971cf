import { Component, type ReactNode, Suspense } from 'react';
import { Alert } from './Alert.tsx';
import { useUiText } from './messages.ts';

interface LazyPartProps {
  /** Shown while the part's code loads. */
  loading?: ReactNode;
  /** For what nobody has asked for, which may fail without a word. */
  quiet?: boolean;
  children: ReactNode;
}

/** Holds a part whose code is fetched late. The page goes on if that fails, or if the part trips on a forged log. */
export class LazyPart extends Component<LazyPartProps, { failed: boolean }> {
  override state = { failed: false };

  static getDerivedStateFromError = () => ({ failed: true });

  override render(): ReactNode {
    const { loading, quiet, children } = this.props;
    if (this.state.failed) return quiet ? null : <Failed />;
    return <Suspense fallback={loading}>{children}</Suspense>;
  }
}

function Failed() {
  const t = useUiText();
  return <Alert>{t('partFailed')}</Alert>;
}
