export const SIZES = { phone: { width: 360, height: 740 }, desktop: { width: 1280, height: 800 } };

const PATIENCE_MS = 45_000;

const reports = new WeakMap();

/**
 * Opens `url` in a browser profile of its own. Options: `size` (phone or desktop), `locale`, `scheme` (light or
 * dark), `motion` (true to animate) and `account` (the answer of POST /api/players, to arrive signed in).
 */
export async function visit(browser, url, options = {}) {
  const { size = 'desktop', locale = 'en-US', scheme = 'light', motion = false, account } = options;
  const { origin } = new URL(url);
  const localStorage = account ? [{ name: 'ninelives.account', value: JSON.stringify(account) }] : [];
  const context = await browser.newContext({
    baseURL: origin,
    viewport: SIZES[size],
    hasTouch: size === 'phone',
    locale,
    colorScheme: scheme,
    reducedMotion: motion ? 'no-preference' : 'reduce',
    storageState: { cookies: [], origins: [{ origin, localStorage }] },
  });
  context.setDefaultTimeout(PATIENCE_MS);
  const page = await context.newPage();
  await watchForProblems(page, origin);
  await page.goto(url);
  return page;
}

async function watchForProblems(page, origin) {
  const report = { problems: [], tolerated: [] };
  reports.set(page, report);

  function checkOrigin(url) {
    const isOurs = url.startsWith('data:') || new URL(url.replace(/^ws/, 'http')).origin === origin;
    if (!isOurs) report.problems.push(`request to another origin: ${url}`);
  }

  page.on('request', (request) => checkOrigin(request.url()));
  page.on('websocket', (socket) => checkOrigin(socket.url()));
  page.on('pageerror', (error) => report.problems.push(`uncaught: ${error.stack ?? error}`));
  page.on('console', (message) => {
    if (message.type() === 'error') report.problems.push(`console: ${message.text()} (${message.location().url})`);
  });
  // A violation that the page catches, such as a library's probe for eval, reaches no console by itself.
  await page.addInitScript(() => {
    addEventListener('securitypolicyviolation', ({ violatedDirective, blockedURI, sourceFile }) =>
      console.error(`content policy: ${violatedDirective} blocked ${blockedURI} in ${sourceFile}`),
    );
  });
}

/** For a test that provokes an error: Chromium logs every 4xx answer and every failed connection. */
export function tolerate(page, pattern) {
  reports.get(page).tolerated.push(pattern);
}

/** The page's console errors, uncaught errors, content-policy violations and requests to other origins. */
export function problemsOf(page) {
  const { problems, tolerated } = reports.get(page);
  return problems.filter((problem) => !tolerated.some((pattern) => pattern.test(problem)));
}
