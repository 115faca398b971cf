import { lazy } from 'react';
import { Route, Switch } from 'wouter';
import { HomePage } from '../home/HomePage.tsx';
import { NotFound } from './NotFound.tsx';

const PAGES = Object.entries({
  '/host': lazy(() => import('../lobby/HostPage.tsx')),
  '/learn': lazy(() => import('../learn/LearnPage.tsx')),
  '/r/:id': lazy(() => import('../rooms/RoomPage.tsx')),
  '/r/:id/tv': lazy(() => import('../rooms/TvPage.tsx')),
  '/join': lazy(() => import('../rooms/JoinPage.tsx')),
  '/quick': lazy(() => import('../community/QuickMatchPage.tsx')),
  '/matches': lazy(() => import('../history/HistoryPage.tsx')),
  '/matches/:id': lazy(() => import('../match/MatchPage.tsx')),
  '/open': lazy(() => import('../replay/OpenPage.tsx')),
  '/leaderboard': lazy(() => import('../community/LeaderboardPage.tsx')),
  '/players/:id': lazy(() => import('../community/ProfilePage.tsx')),
  '/account': lazy(() => import('../account/AccountPage.tsx')),
  '/rules': lazy(() => import('../rules/RulesPage.tsx')),
  '/disputes': lazy(() => import('../audit/DisputesPage.tsx')),
  '/disputes/:id': lazy(() => import('../audit/DisputePage.tsx')),
});

export function Routes() {
  return (
    <Switch>
      <Route path="/" component={HomePage} />
      {PAGES.map(([path, LazyPage]) => (
        <Route key={path} path={path}>
          <LazyPage />
        </Route>
      ))}
      <Route>
        <NotFound what="page" />
      </Route>
    </Switch>
  );
}
