import { spawnSync } from 'node:child_process';

const dockerRuns = () => spawnSync('docker', ['info'], { stdio: 'ignore', timeout: 20_000 }).status === 0;

async function startContainer({ image, port, environment = {}, readyLine, readyTimes = 1, url }) {
  if (!dockerRuns()) return null;
  const { GenericContainer, Wait } = await import('testcontainers');
  const container = await new GenericContainer(image)
    .withEnvironment(environment)
    .withExposedPorts(port)
    .withWaitStrategy(Wait.forLogMessage(readyLine, readyTimes))
    .start();
  return { url: url(`${container.getHost()}:${container.getMappedPort(port)}`), stop: () => container.stop() };
}

export const startPostgresContainer = () =>
  startContainer({
    image: 'postgres:17-alpine',
    port: 5432,
    environment: { POSTGRES_PASSWORD: 'test' },
    // The image starts the server once to set it up, and then for good.
    readyLine: /ready to accept connections/,
    readyTimes: 2,
    url: (address) => `postgres://postgres:test@${address}/postgres`,
  });

export const startNatsContainer = () =>
  startContainer({ image: 'nats:2-alpine', port: 4222, readyLine: /Server is ready/, url: (at) => `nats://${at}` });
