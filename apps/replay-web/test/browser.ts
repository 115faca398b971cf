import type { Browser } from 'playwright-core';
import { afterEach, expect } from 'vitest';
import { describeNeeding } from '../../server/test/suites.ts';
import { chromiumPath, HOW_TO_GET_CHROMIUM, launchChromium } from './chromium.ts';
import { problemsOf, visit } from './visitor.ts';

export { expectAccessible, screenshots, speak } from './looks.ts';
export { useSharedSite, useSite } from './site.ts';
export { tolerate } from './visitor.ts';

/** One for all the files that a worker runs, and it ends with the worker. Each page has a profile of its own. */
let browser: Promise<Browser>;

/**
 * A suite in real Chromium. `define` gets `open(url, options)`, which gives a page (see `visit`). After each test its
 * pages are closed, and it fails if any of them had a problem. Without Chromium the suite is skipped, but not in CI.
 */
export function describeInBrowser(title, define) {
  describeNeeding(chromiumPath, HOW_TO_GET_CHROMIUM, title, () => {
    const pages = [];

    afterEach(async () => {
      const used = pages.splice(0);
      const problems = used.flatMap(problemsOf);
      await Promise.all(used.map((page) => page.context().close()));
      expect(problems).toEqual([]);
    });

    define(async (url, options) => {
      browser ??= launchChromium();
      const page = await visit(await browser, url, options);
      pages.push(page);
      return page;
    });
  });
}
