import { describe, inject, it } from 'vitest';

export const IS_CI = process.env.CI === 'true';

/** A suite that needs something: skipped with advice where that is missing, but failed under CI. */
export function describeNeeding(isThere, advice, title, suite) {
  describe(title, () => {
    if (isThere) return suite();
    it(advice, ({ skip }) => {
      if (IS_CI) throw new Error(`Nothing may be skipped under CI=true. This suite ${advice}`);
      console.warn(`Skipped "${title}", which ${advice}`);
      skip();
    });
  });
}

const ADVICE =
  'needs Postgres and NATS: set DATABASE_URL and NATS_URL, start Docker, or `apt-get install postgresql nats-server`.';

/** A suite on real servers. It is given `{postgresUrl, natsUrl}`, which `createStorage` takes. */
export function describeOnServers(title, suite) {
  if (process.env.EMBEDDED_ONLY) return;
  describeNeeding(inject('services'), ADVICE, `${title} (Postgres and NATS)`, () => suite(inject('services')));
}

/** The same suite on the embedded set-up, where it is given null, and on real servers. */
export function describeOnBoth(title, suite) {
  describe(`${title} (embedded)`, () => suite(null));
  describeOnServers(title, suite);
}
