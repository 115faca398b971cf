import { type KeyboardEvent, type ReactNode, useId, useState } from 'react';
import { Loading } from '../../ui/index.ts';
import { Guest } from '../Guest.tsx';
import styles from './Tabs.module.css';

export interface Tab {
  id: string;
  label: string;
  content: ReactNode;
  /** Once opened, it stays mounted behind the others, so that work in it is not lost. */
  keep?: boolean;
}

export function Tabs({ label, tabs }: { label: string; tabs: readonly Tab[] }) {
  const prefix = useId();
  /** The chosen tab first, then the others that have been open. */
  const [opened, setOpened] = useState(() => tabs.slice(0, 1).map(({ id }) => id));
  const chosen = tabs.find(({ id }) => id === opened[0]) ?? tabs[0];
  const choose = (id: string) => setOpened([id, ...opened.filter((other) => other !== id)]);

  function onKeyDown(event: KeyboardEvent, index: number): void {
    const forward = event.currentTarget.matches(':dir(rtl)') ? -1 : 1;
    const to = { ArrowRight: index + forward, ArrowLeft: index - forward, Home: 0, End: -1 }[event.key];
    const tab = to === undefined ? undefined : tabs.at(to % tabs.length);
    if (!tab) return;
    event.preventDefault();
    choose(tab.id);
    document.getElementById(`${prefix}-tab-${tab.id}`)?.focus();
  }

  return (
    <div className={styles.tabs}>
      <div role="tablist" aria-label={label} className={styles.list}>
        {tabs.map((tab, index) => (
          <button
            key={tab.id}
            type="button"
            role="tab"
            id={`${prefix}-tab-${tab.id}`}
            aria-controls={`${prefix}-${tab.id}`}
            aria-selected={tab === chosen}
            tabIndex={tab === chosen ? 0 : -1}
            onClick={() => choose(tab.id)}
            onKeyDown={(event) => onKeyDown(event, index)}
          >
            {tab.label}
          </button>
        ))}
      </div>
      {tabs.map((tab) => (
        <div
          key={tab.id}
          role="tabpanel"
          id={`${prefix}-${tab.id}`}
          aria-labelledby={`${prefix}-tab-${tab.id}`}
          className={styles.panel}
          hidden={tab !== chosen}
          tabIndex={tab === chosen ? 0 : -1}
        >
          <Guest loading={<Loading />}>
            {(tab === chosen || (tab.keep && opened.includes(tab.id))) && tab.content}
          </Guest>
        </div>
      ))}
    </div>
  );
}
