import { chromium } from 'playwright-core';
import { findProgram } from '../../server/test/services/local.ts';

/** The first that is installed is used. The headless shell needs a quarter less CPU than the whole browser. */
const NAMES = ['chromium-headless-shell', 'chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];

/** A name for loopback that the browser does not trust as it trusts localhost: no clipboard, no WebCrypto. */
export const LAN_HOST = 'ninelives.test';

export const HOW_TO_GET_CHROMIUM =
  'needs Chromium: `apt-get install chromium-headless-shell`, or set NINELIVES_CHROMIUM to the path of a Chrome.';

export const chromiumPath = process.env.NINELIVES_CHROMIUM ?? NAMES.map((name) => findProgram(name)).find(Boolean);

export function launchChromium() {
  if (!chromiumPath) throw new Error(`This ${HOW_TO_GET_CHROMIUM}`);
  return chromium.launch({
    executablePath: chromiumPath,
    args: [
      '--disable-gpu',
      '--disable-quic',
      '--no-proxy-server',
      `--host-resolver-rules=MAP ${LAN_HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost`,
    ],
  });
}
