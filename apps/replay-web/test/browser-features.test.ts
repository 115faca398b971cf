// The build rewrites syntax for older browsers, but it cannot supply a feature that they lack.
import { readdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { BROWSERS } from '../vite.config.ts';

const { api, css, javascript, html } = createRequire(import.meta.url)('@mdn/browser-compat-data');
const ROOT = join(import.meta.dirname, '../../..');

/** An older browser ignores these, and the page is none the worse. */
const HARMLESS = [
  'text-wrap',
  'scrollbar-width',
  'scrollbar-gutter',
  'scrollbar-color',
  'orphans',
  'widows',
  'accent-color',
  'cursor',
  'user-select',
  'overscroll-behavior',
  'content-visibility',
  'contain-intrinsic-size',
];

/** Methods of our own and of our libraries, which share their names with new features. */
const NAMESAKES = ['move', 'pause', 'adopt', 'union', 'fromHex', 'toHex'];

function worksEverywhere({ __compat }) {
  return BROWSERS.every((target) => {
    const [, browser, oldest] = target.match(/^([a-z]+)(.+)$/);
    return [__compat.support[browser === 'ios' ? 'safari_ios' : browser]]
      .flat()
      .some((way) => way?.version_added && !way.flags && Number(way.version_added.replace('≤', '')) <= Number(oldest));
  });
}

/** A prefixed style is meant for one engine alone. */
const isExcused = (name) => name.startsWith('-') || HARMLESS.includes(name) || NAMESAKES.includes(name);

/** The names that stand for no feature that all the targets have. */
function lacking(...groups) {
  const features = groups.flatMap(Object.entries).filter(([, feature]) => feature.__compat);
  const safe = new Set(features.filter(([, feature]) => worksEverywhere(feature)).map(([name]) => name));
  return new Set(features.map(([name]) => name).filter((name) => !safe.has(name) && !isExcused(name)));
}

const { Iterator: _, ...builtins } = javascript.builtins;
const STYLE_CHECKS = [
  [/[{;]([a-z-]+):/g, lacking(css.properties)],
  [/@([a-z-]+)/g, lacking(css['at-rules'])],
  [/[^{;:\w-]:{1,2}([a-z-]+)|[\w-]:{1,2}([a-z-]+)[^;}]*\{/g, lacking(css.selectors)],
  [/[^\w:-]([a-z-]+)\(|:(light-dark)\(/g, lacking(css.types, css.types.color)],
];
const ELEMENT_APIS = [api.Element, api.HTMLElement, api.HTMLDialogElement, api.Document];
const SCRIPT_CHECKS = [
  [/\.(\w+)\(/g, lacking(...Object.values(builtins), ...ELEMENT_APIS, api.Window, api.Headers)],
  [/\bnew (?:Intl\.)?(\w+)/g, lacking(builtins.Intl, javascript.builtins)],
  [/\s(\w+)=["{]/g, lacking({ popover: html.global_attributes.popover, closedby: html.elements.dialog.closedby })],
  ...['AbortSignal', 'URL', 'Response'].map((name) => [
    new RegExp(`\\b${name}\\.(\\w+)\\(`, 'g'),
    new Set([...lacking(api[name])].map((member) => member.replace('_static', ''))),
  ]),
];

const usedIn = (text, checks) => [
  ...new Set(
    checks.flatMap(([pattern, names]) =>
      [...text.matchAll(pattern)].map((found) => found[1] ?? found[2]).filter((name) => names.has(name)),
    ),
  ),
];

const offences = (folders, pattern, checks) =>
  folders.flatMap((folder) =>
    readdirSync(join(ROOT, folder), { recursive: true })
      .filter((file) => pattern.test(file))
      .flatMap((file) =>
        usedIn(readFileSync(join(ROOT, folder, file), 'utf8'), checks).map((name) => `${file}: ${name}`),
      ),
  );

describe('the features of the oldest browsers that the build targets', () => {
  it('are told from newer ones', () => {
    const styles = '@starting-style{a:popover-open{field-sizing:content;width:calc(1px*pow(2,2));color:red}}';
    const script = '<p popover="auto" />; Object.groupBy(cards.toSorted(), AbortSignal.any([]))';

    expect(usedIn(styles, STYLE_CHECKS)).toEqual(['field-sizing', 'starting-style', 'popover-open', 'pow']);
    expect(usedIn(script, SCRIPT_CHECKS)).toEqual(['groupBy', 'popover', 'any']);
  });

  it('are all that the built styles use', () => {
    expect(offences(['dist/web/assets'], /\.css$/, STYLE_CHECKS)).toEqual([]);
  });

  it('are all that the scripts use', () => {
    const folders = ['apps/replay-web', 'packages/client', 'packages/engine', 'packages/events'].map(
      (at) => `${at}/src`,
    );

    expect(offences(folders, /(?<!\.test)\.tsx?$/, SCRIPT_CHECKS)).toEqual([]);
  });
});
