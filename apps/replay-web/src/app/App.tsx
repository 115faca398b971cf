import { Component, lazy, type ReactNode, Suspense, useEffect, useLayoutEffect, useRef } from 'react';
import { useLocation } from 'wouter';
import { AccountCheck } from '../account/AccountCheck.tsx';
import { useAccount } from '../account/account.ts';
import { Failure } from '../api/Failure.tsx';
import { AttentionProvider, useAttention, useIsSuspended } from '../attention/AttentionProvider.tsx';
import { useShownMatch } from '../attention/shown-match.ts';
import { useServerStatus } from '../desk/useServerStatus.ts';
import { i18n, useLanguage } from '../i18n/language.ts';
import { useStored } from '../storage/stored.ts';
import { theme } from '../theme/theme.ts';
import { LazyPart, Loading } from '../ui/index.ts';
import styles from './App.module.css';
import { Footer } from './Footer.tsx';
import { Header } from './Header.tsx';
import { lastingDialog } from './lasting-dialog.ts';
import { useAppText } from './messages.ts';
import { Routes } from './Routes.tsx';
import { useScrollMemory } from './scrolling.ts';

/** Catches a page that throws, or whose code cannot be fetched, as after an upgrade. Reloading mends both. */
class CrashBoundary extends Component<{ children: ReactNode }, { error?: unknown }> {
  override state: { error?: unknown } = {};

  static getDerivedStateFromError = (error: unknown) => ({ error });

  override render(): ReactNode {
    const { error } = this.state;
    return error ? <Failure page error={error} retry={() => location.reload()} /> : this.props.children;
  }
}

const CallBanner = lazy(() => import('../attention/CallBanner.tsx'));
const StatusBanner = lazy(() => import('../desk/StatusBanner.tsx'));

/** These pages show a table, which needs the whole screen. */
const TABLE_PATHS = /^\/(matches\/.|open$|learn$)/;

export function useDocumentPreferences(): void {
  const language = useLanguage();
  const chosenTheme = useStored(theme);
  useLayoutEffect(() => {
    const root = document.documentElement;
    root.lang = language;
    root.dir = i18n.dir(language);
    root.dataset.theme = chosenTheme;
  }, [language, chosenTheme]);
}

/** As after a real page load, a new page starts at its top for a screen reader. */
function useFocusOnArrival(path: string) {
  const ref = useRef<HTMLElement>(null);
  const shown = useRef(path);
  useEffect(() => {
    if (shown.current === path) return;
    shown.current = path;
    ref.current?.focus({ preventScroll: true });
  }, [path]);
  return ref;
}

export function App() {
  return (
    <AttentionProvider>
      <Frame />
    </AttentionProvider>
  );
}

function Frame() {
  const t = useAppText();
  const [path] = useLocation();
  const main = useFocusOnArrival(path);
  const status = useServerStatus();
  const isShutOut = useAccount() === null && status.inviteOnly;
  const atTable = (useShownMatch() !== null || TABLE_PATHS.test(path)) && !isShutOut;
  const attention = useAttention();
  const isSuspended = useIsSuspended();
  const dialog = useStored(lastingDialog);
  useDocumentPreferences();
  useScrollMemory();

  // A suspension's notice is part of the page, so nothing may lie over it.
  const isFloating = atTable && !isSuspended;
  const notice = (status.announcement || status.matchesStopped) && (
    <LazyPart quiet>
      <StatusBanner status={status} atTable={isFloating} />
    </LazyPart>
  );

  return (
    <div className={styles.app} data-at-table={atTable || undefined}>
      <a href="#main" className={styles.skip}>
        {t('skip')}
      </a>
      <Header atTable={atTable} />
      {!isFloating && notice}
      <div className={isSuspended ? undefined : styles.overlay}>
        {isFloating && notice}
        <LazyPart quiet>{attention && <CallBanner attention={attention} />}</LazyPart>
      </div>
      <main id="main" ref={main} tabIndex={-1} className={styles.main}>
        <CrashBoundary key={path}>
          <Suspense fallback={<Loading />}>
            <Routes isShutOut={isShutOut} />
          </Suspense>
        </CrashBoundary>
      </main>
      {!atTable && <Footer />}
      <AccountCheck />
      {dialog}
    </div>
  );
}
