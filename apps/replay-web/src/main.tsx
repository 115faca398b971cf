import './app/without-eval.ts';
import './theme/index.css';
import { lazy, StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { startSession } from './account/session.ts';
import { App } from './app/App.tsx';

const root = document.getElementById('root');
if (!root) throw new Error('index.html has no #root');

// The server lets other sites frame these addresses, so the app itself must never run at one.
const isEmbedded = location.pathname.startsWith('/embed/');
const Site = isEmbedded ? lazy(() => import('./embed/EmbedPage.tsx')) : App;

const render = () =>
  createRoot(root).render(
    <StrictMode>
      <Site />
    </StrictMode>,
  );

if (isEmbedded) render();
else void startSession().then(render);
