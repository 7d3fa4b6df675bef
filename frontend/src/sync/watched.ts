// Telling listeners that something happened, or that a value changed.

export class Emitter<News = void> {
  readonly #listeners = new Set<(news: News) => void>();

  /** Gives the function that ends the subscription. */
  readonly subscribe = (listener: (news: News) => void): (() => void) => {
    this.#listeners.add(listener);
    return () => void this.#listeners.delete(listener);
  };

  emit(news: News): void {
    for (const listener of [...this.#listeners]) listener(news);
  }
}

export class Watched<Value> {
  readonly #changed = new Emitter<Value>();
  readonly #same: (one: Value, other: Value) => boolean;
  #value: Value;
  readonly subscribe = this.#changed.subscribe;

  constructor(value: Value, same: (one: Value, other: Value) => boolean = Object.is) {
    this.#value = value;
    this.#same = same;
  }

  get value(): Value {
    return this.#value;
  }

  set(value: Value): void {
    if (this.#same(value, this.#value)) return;
    this.#value = value;
    this.#changed.emit(value);
  }
}
