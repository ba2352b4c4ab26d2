/** A list of listeners to one kind of news. */
export class Signal<T = void> {
  private readonly listeners = new Set<(value: T) => void>();

  /** Returns the function that stops listening. */
  listen(listener: (value: T) => void): () => void {
    this.listeners.add(listener);
    return () => void this.listeners.delete(listener);
  }

  emit(value: T): void {
    for (const listener of [...this.listeners]) listener(value);
  }
}
