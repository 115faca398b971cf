import { chromiumPath } from './chromium.ts';
import { startSite } from './start-site.ts';

/** Starts the server behind `useSharedSite`, once for the whole run. */
export default async function setup(project) {
  if (!chromiumPath) return;
  const site = await startSite();
  project.provide('sharedSite', site.server.url);
  return () => site.stop();
}
