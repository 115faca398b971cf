import { startNatsContainer, startPostgresContainer } from './containers.ts';
import { startLocalNats } from './nats.ts';
import { startLocalPostgres } from './postgres.ts';

const given = (url) => (url ? { url, stop() {} } : null);

/** Finds Postgres and NATS for the whole run: from the environment, else in Docker, else from local binaries. */
export default async function setup(project) {
  const postgres = given(process.env.DATABASE_URL) ?? (await startPostgresContainer()) ?? (await startLocalPostgres());
  const nats = given(process.env.NATS_URL) ?? (await startNatsContainer()) ?? (await startLocalNats());
  project.provide('services', postgres && nats ? { postgresUrl: postgres.url, natsUrl: nats.url } : null);
  return async () => {
    await Promise.all([postgres?.stop(), nats?.stop()]);
  };
}
