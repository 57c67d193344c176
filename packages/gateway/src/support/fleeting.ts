/** Holds values for at most `ms`, and gives each back once. */
export class Fleeting<Value> {
  readonly #values = new Map<string, Value>();
  readonly #ms: number;
  #sweepPending = false;

  constructor(ms: number) {
    this.#ms = ms;
  }

  keep(key: string, value: Value): void {
    this.#values.set(key, value);
    if (this.#sweepPending) return;
    this.#sweepPending = true;
    setTimeout(() => {
      this.#values.clear();
      this.#sweepPending = false;
    }, this.#ms).unref();
  }

  take(key: string): Value | undefined {
    const value = this.#values.get(key);
    this.#values.delete(key);
    return value;
  }
}
