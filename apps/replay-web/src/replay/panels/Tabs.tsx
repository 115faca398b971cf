import { ChevronDown } from 'lucide-react';
import { type KeyboardEvent, type ReactNode, useId, useState } from 'react';
import { IconButton, LazyPart, Loading } from '../../ui/index.ts';
import styles from './Tabs.module.css';

export interface Tab {
  id: string;
  label: string;
  content: ReactNode;
  /** Once opened, it stays mounted behind the others, so that work in it is not lost. */
  keep?: boolean;
}

interface TabsProps {
  label: string;
  tabs: readonly Tab[];
  open: string | null;
  onOpen(id: string | null): void;
  /** Makes it a sheet, which starts shut and can be shut again. This names the button that does so. */
  closeLabel?: string;
}

export function Tabs({ label, tabs, open, onOpen, closeLabel }: TabsProps) {
  const prefix = useId();
  const isSheet = closeLabel !== undefined;
  const chosen = tabs.find(({ id }) => id === open) ?? (isSheet ? undefined : tabs[0]);
  const [opened, setOpened] = useState<string[]>([]);
  if (chosen && !opened.includes(chosen.id)) setOpened([...opened, chosen.id]);
  const focusOn = (tab: Tab) => document.getElementById(`${prefix}-tab-${tab.id}`)?.focus();

  function shut(): void {
    if (chosen) focusOn(chosen);
    onOpen(null);
  }

  function onEscape({ key, target }: KeyboardEvent): void {
    if (key === 'Escape' && isSheet && target instanceof Element && !target.closest('dialog')) shut();
  }

  function onKeyDown(event: KeyboardEvent, index: number): void {
    const forward = event.currentTarget.matches(':dir(rtl)') ? -1 : 1;
    const to = { ArrowRight: index + forward, ArrowLeft: index - forward, Home: 0, End: -1 }[event.key];
    const tab = to === undefined ? undefined : tabs.at(to % tabs.length);
    if (!tab) return;
    event.preventDefault();
    onOpen(tab.id);
    focusOn(tab);
  }

  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it only hears the keys of the controls inside it
    <div className={styles.tabs} data-shut={chosen ? undefined : ''} onKeyDown={onEscape}>
      <div role="tablist" aria-label={label} className={styles.list}>
        {tabs.map((tab, index) => (
          <button
            key={tab.id}
            type="button"
            role="tab"
            id={`${prefix}-tab-${tab.id}`}
            aria-controls={`${prefix}-${tab.id}`}
            aria-selected={tab === chosen}
            tabIndex={tab === (chosen ?? tabs[0]) ? 0 : -1}
            onClick={() => onOpen(isSheet && tab === chosen ? null : tab.id)}
            onKeyDown={(event) => onKeyDown(event, index)}
          >
            {tab.label}
          </button>
        ))}
      </div>
      {isSheet && chosen && (
        <IconButton icon={ChevronDown} label={closeLabel} variant="ghost" className={styles.shut} onClick={shut} />
      )}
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
          <LazyPart loading={<Loading />}>
            {(tab === chosen || (tab.keep && opened.includes(tab.id))) && tab.content}
          </LazyPart>
        </div>
      ))}
    </div>
  );
}
