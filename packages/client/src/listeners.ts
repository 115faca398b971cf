export class Listeners<Value = void> {
  readonly #listeners = new Set<(value: Value) => void>();

  /** Returns the function that stops listening. */
  add(listener: (value: Value) => void): () => void {
    this.#listeners.add(listener);
    return () => void this.#listeners.delete(listener);
  }

  tell(value: Value): void {
    for (const listener of [...this.#listeners]) listener(value);
  }
}
