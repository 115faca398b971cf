import { useEffect } from 'react';

const APP_NAME = 'Nine Lives';

const parts: Record<'page' | 'alert', string | null> = { page: null, alert: null };

function useTitlePart(part: keyof typeof parts, text: string | null): void {
  useEffect(() => {
    if (text === null) return;
    function show(value: string | null): void {
      parts[part] = value;
      const title = parts.alert === null ? parts.page : `🔔 ${parts.alert}`;
      document.title = title === null ? APP_NAME : `${title} · ${APP_NAME}`;
    }
    show(text);
    return () => show(null);
  }, [part, text]);
}

/** Names the tab for as long as the component is shown. Null leaves the title alone. */
export const useTitle = (title: string | null): void => useTitlePart('page', title);

/** Calls the player from the tab's title, in place of the page's own name. */
export const useTitleAlert = (alert: string | null): void => useTitlePart('alert', alert);
