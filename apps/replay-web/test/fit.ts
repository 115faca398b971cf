// Measures of whether a table fits its screen.

/** The names of the controls that are off the screen, or whose middle is under something else. */
export const outOfReach = (page) =>
  page.locator('section[data-seq] button').evaluateAll((buttons) =>
    buttons
      .filter((control) => {
        const { x, y, width, height } = control.getBoundingClientRect();
        return control.checkVisibility() && !control.contains(document.elementFromPoint(x + width / 2, y + height / 2));
      })
      .map((control) => control.ariaLabel ?? control.textContent),
  );

/** The texts on the page that are set in less than 12 px. */
export const smallPrint = (page) =>
  page.evaluate(() =>
    [...document.querySelectorAll('main *')]
      .filter((element) => [...element.childNodes].some((node) => node.data?.trim()) && element.checkVisibility())
      .filter((element) => Number.parseFloat(getComputedStyle(element).fontSize) < 12)
      .map((element) => element.textContent),
  );

/** For each stack in the hand, its card if its effect can be read whole once the hand is scrolled to it. */
export const readable = (page) =>
  page.locator('[data-held]').evaluateAll((stacks) =>
    stacks
      .filter((stack) => {
        stack.scrollIntoView({ block: 'nearest' });
        const effect = stack.querySelector('[data-effect]');
        const { width, bottom } = effect.getBoundingClientRect();
        const isWhole = effect.scrollHeight <= effect.clientHeight + 2 && effect.scrollWidth <= effect.clientWidth;
        return width > 60 && isWhole && bottom <= innerHeight + 1;
      })
      .map(({ dataset }) => dataset.held),
  );

/** How often the browser works out styles when a word at the table changes. A table that is measured twice needs several. */
export async function restylesForAWord(page) {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Performance.enable');
  const count = async () =>
    (await devtools.send('Performance.getMetrics')).metrics.find(({ name }) => name === 'RecalcStyleCount').value;
  const before = await count();
  await page.locator('[data-place="draw"] + p').evaluate((caption) => {
    caption.firstChild.data += ' again';
    return caption.offsetWidth;
  });
  return (await count()) - before;
}

/** Whether the middle of an element is on the screen, with nothing over it. */
export const isInView = (locator) =>
  locator.evaluate((element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return element.contains(document.elementFromPoint(x + width / 2, y + height / 2));
  });

/** The texts of the elements of `others` whose boxes meet the box of one of `selector`. */
export const touchedBy = (page, selector, others) =>
  page.evaluate(
    (selectors) => {
      const [ones, rest] = selectors.map((each) => [...document.querySelectorAll(each)]);
      if (ones.length === 0 || rest.length === 0) throw new Error('Nothing to compare.');
      const meet = (a, b) =>
        Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 &&
        Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
      return rest
        .filter((other) => ones.some((one) => meet(one.getBoundingClientRect(), other.getBoundingClientRect())))
        .map(({ textContent }) => textContent);
    },
    [selector, others],
  );
