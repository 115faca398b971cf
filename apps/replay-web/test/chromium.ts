import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from 'playwright-core';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];

/** A name for loopback that the browser does not trust as it trusts localhost: no clipboard, no WebCrypto. */
export const LAN_HOST = 'ninelives.test';

export const HOW_TO_GET_CHROMIUM =
  'needs Chromium: `apt-get install chromium`, or set NINELIVES_CHROMIUM to the path of a Chrome.';

const onPath = (process.env.PATH ?? '').split(delimiter).flatMap((folder) => NAMES.map((name) => join(folder, name)));

export const chromiumPath = process.env.NINELIVES_CHROMIUM ?? onPath.find((path) => existsSync(path));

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
