import type { Browser } from 'playwright-core';
import { afterAll, afterEach, beforeAll, expect } from 'vitest';
import { describeNeeding } from '../../server/test/suites.ts';
import { chromiumPath, HOW_TO_GET_CHROMIUM, launchChromium } from './chromium.ts';
import { problemsOf, visit } from './visitor.ts';

export { expectAccessible, screenshots, speak } from './looks.ts';
export { useSite } from './site.ts';
export { tolerate } from './visitor.ts';

/**
 * A suite in real Chromium. `define` gets `open(url, options)`, which gives a page (see `visit`). After each test its
 * pages are closed, and it fails if any of them had a problem. Without Chromium the suite is skipped, but not in CI.
 */
export function describeInBrowser(title, define) {
  describeNeeding(chromiumPath, HOW_TO_GET_CHROMIUM, title, () => {
    let browser: Browser;
    const pages = [];

    beforeAll(async () => {
      browser = await launchChromium();
    });
    afterAll(() => browser?.close());
    afterEach(async () => {
      const used = pages.splice(0);
      const problems = used.flatMap(problemsOf);
      await Promise.all(used.map((page) => page.context().close()));
      expect(problems).toEqual([]);
    });

    define(async (url, options) => {
      const page = await visit(browser, url, options);
      pages.push(page);
      return page;
    });
  });
}
