import { offerBackups } from '../backups/live.ts';
import { scheduledBackups } from '../backups/schedule.ts';
import { Chore, runWhileOpen } from '../platform/chore.ts';
import type { Routes } from '../platform/http/routes.ts';
import { reportSpace } from '../platform/storage/disk-space.ts';
import { vacuumAndAnalyse } from '../platform/storage/embedded/vacuum.ts';

/** What keeps stored data in good order with nobody looking after it. */
export const housekeeping: Routes = async (app, platform) => {
  const { db, log, settings, troubles } = platform;
  if (settings.backupFolder) runWhileOpen(app, [scheduledBackups(platform, settings.backupFolder)]);
  if (settings.databaseUrl) return;

  runWhileOpen(app, [
    new Chore('disk', log, async () => reportSpace(settings.dataFolder, troubles)),
    new Chore('vacuum', log, (signal) => vacuumAndAnalyse(db, signal)),
  ]);
  let stopOffering = async () => {};
  app.addHook('onReady', async () => {
    stopOffering = await offerBackups(platform);
  });
  app.addHook('onClose', () => stopOffering());
};
