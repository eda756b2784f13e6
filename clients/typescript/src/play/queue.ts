/** Items on their way to one reader, who gets them in order and waits when there are none. */
export class Queue<T> implements AsyncIterable<T> {
  #items: T[] = [];
  #ending: { error: Error | undefined } | undefined;
  #wakeReader: (() => void) | undefined;

  /** How many items are unread. */
  get length(): number {
    return this.#items.length;
  }

  push(item: T): void {
    this.#items.push(item);
    this.#wakeReader?.();
  }

  /** Ends the queue after the unread items. The reader then gets `error`, if there is one. */
  end(error?: Error): void {
    this.#ending = { error };
    this.#wakeReader?.();
  }

  /** Drops the unread items, so that the reader gets `error` next. */
  abort(error: Error): void {
    this.#items = [];
    this.end(error);
  }

  async *[Symbol.asyncIterator](): AsyncGenerator<T> {
    for (;;) {
      const item = this.#items.shift();
      if (item !== undefined) yield item;
      else if (this.#ending?.error) throw this.#ending.error;
      else if (this.#ending) return;
      else await new Promise<void>((resolve) => (this.#wakeReader = resolve));
    }
  }
}
