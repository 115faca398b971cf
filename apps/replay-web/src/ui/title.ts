import { useEffect } from 'react';

const APP_NAME = 'Nine Lives';

/** Names the tab for as long as the component is shown. Null leaves the title alone. */
export function useTitle(title: string | null): void {
  useEffect(() => {
    if (title === null) return;
    document.title = `${title} · ${APP_NAME}`;
    return () => {
      document.title = APP_NAME;
    };
  }, [title]);
}
