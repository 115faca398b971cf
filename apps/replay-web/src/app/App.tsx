import { lazy, Suspense, useLayoutEffect } from 'react';
import { Route, Switch } from 'wouter';
import { i18n, useLanguage } from '../i18n/language.ts';
import { Loading } from '../ui/index.ts';

const OpenPage = lazy(() => import('../replay/OpenPage.tsx'));
const DisputesPage = lazy(() => import('../audit/DisputesPage.tsx'));
const DisputePage = lazy(() => import('../audit/DisputePage.tsx'));

export function App() {
  const language = useLanguage();
  useLayoutEffect(() => {
    Object.assign(document.documentElement, { lang: language, dir: i18n.dir(language) });
  }, [language]);

  return (
    <main>
      <Suspense fallback={<Loading />}>
        <Switch>
          <Route path="/open" component={OpenPage} />
          <Route path="/disputes" component={DisputesPage} />
          <Route path="/disputes/:id" component={DisputePage} />
        </Switch>
      </Suspense>
    </main>
  );
}
