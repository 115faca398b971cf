import { Languages, Moon, Sun, SunMoon } from 'lucide-react';
import { useState } from 'react';
import { LANGUAGE_NAMES, LANGUAGES, language } from '../i18n/language.ts';
import { useStored } from '../storage/stored.ts';
import { THEMES, theme } from '../theme/theme.ts';
import { Dialog, IconButton, Segmented } from '../ui/index.ts';
import styles from './Header.module.css';
import { useAppText } from './messages.ts';

const THEME_ICONS = { system: <SunMoon size={18} />, light: <Sun size={18} />, dark: <Moon size={18} /> };

export function Preferences() {
  const t = useAppText();
  const chosenTheme = useStored(theme);
  const [isOpen, setOpen] = useState(false);

  return (
    <div className={styles.preferences}>
      <IconButton icon={Languages} label={t('preferences')} variant="ghost" onClick={() => setOpen(true)} />
      {isOpen && (
        <Dialog title={t('preferences')} onClose={() => setOpen(false)}>
          <Segmented
            label={t('language')}
            value={t.language}
            options={LANGUAGES.map((value) => ({ value, label: <span lang={value}>{LANGUAGE_NAMES[value]}</span> }))}
            onChange={language.set}
          />
          <Segmented
            label={t('theme')}
            value={chosenTheme}
            options={THEMES.map((value) => ({
              value,
              label: (
                <>
                  {THEME_ICONS[value]}
                  {t(`theme.${value}`)}
                </>
              ),
            }))}
            onChange={theme.set}
          />
        </Dialog>
      )}
    </div>
  );
}
