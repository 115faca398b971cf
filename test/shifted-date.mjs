/** Makes `Date` in this process run ahead by whatever `shiftMs` returns. */
export function shiftDate(shiftMs) {
  const trueNow = Date.now;
  Date.now = () => trueNow() + shiftMs();
  globalThis.Date = new Proxy(Date, {
    construct: (TrueDate, values, target) => Reflect.construct(TrueDate, values.length ? values : [Date.now()], target),
  });
}
