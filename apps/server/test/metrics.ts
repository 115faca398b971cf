import { call } from './wire.ts';

/** A node's metrics by name, labels included, without the `ninelives_` in front. */
export async function readMetrics(url) {
  const { body } = await call(url, 'GET', '/metrics');
  const samples = [...body.matchAll(/^(?:ninelives_)?([a-z]\S*) (\S+)$/gm)];
  return Object.fromEntries(samples.map(([, name, value]) => [name, Number(value)]));
}
