/** Keeps each result of `make`, whose arguments must be plain data with few values. */
export function remembering<Given extends unknown[], Result>(make: (...given: Given) => Result) {
  const results = new Map<string, Result>();
  return (...given: Given): Result => {
    const key = JSON.stringify(given);
    const result = results.get(key) ?? make(...given);
    results.set(key, result);
    return result;
  };
}
