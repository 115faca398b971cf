import { lazy } from 'react';
import { Route, Switch, useLocation } from 'wouter';
import { HomePage } from '../home/HomePage.tsx';
import { NotFound } from './NotFound.tsx';

const DoorPage = lazy(() => import('../desk/DoorPage.tsx'));

/** An invite-only server still shows these to a stranger, who may have an account or the admin token. */
const BESIDE_THE_DOOR = ['/account', '/desk'];

const PAGES = Object.entries({
  '/host': lazy(() => import('../lobby/HostPage.tsx')),
  '/door': DoorPage,
  '/learn': lazy(() => import('../learn/LearnPage.tsx')),
  '/r/:id': lazy(() => import('../rooms/RoomPage.tsx')),
  '/r/:id/tv': lazy(() => import('../rooms/TvPage.tsx')),
  '/join': lazy(() => import('../rooms/JoinPage.tsx')),
  '/tournaments': lazy(() => import('../tournaments/ListPage.tsx')),
  '/tournaments/new': lazy(() => import('../tournaments/organiser/NewPage.tsx')),
  '/t/:id': lazy(() => import('../tournaments/TournamentPage.tsx')),
  '/t/:id/screen': lazy(() => import('../tournaments/ScreenPage.tsx')),
  '/quick': lazy(() => import('../community/QuickMatchPage.tsx')),
  '/matches': lazy(() => import('../history/HistoryPage.tsx')),
  '/matches/:id': lazy(() => import('../match/MatchPage.tsx')),
  '/open': lazy(() => import('../replay/OpenPage.tsx')),
  '/leaderboard': lazy(() => import('../community/LeaderboardPage.tsx')),
  '/players/:id': lazy(() => import('../community/ProfilePage.tsx')),
  '/account': lazy(() => import('../account/AccountPage.tsx')),
  '/desk': lazy(() => import('../desk/DeskPage.tsx')),
  '/rules': lazy(() => import('../rules/RulesPage.tsx')),
  '/disputes': lazy(() => import('../audit/DisputesPage.tsx')),
  '/disputes/:id': lazy(() => import('../audit/DisputePage.tsx')),
  '/moderation': lazy(() => import('../moderation/LogPage.tsx')),
});

/** `isShutOut` is for a stranger on a server that is by invitation only. */
export function Routes({ isShutOut }: { isShutOut: boolean }) {
  const [current] = useLocation();
  if (isShutOut && current !== '/door' && !BESIDE_THE_DOOR.includes(current)) return <DoorPage />;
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
