/** The handlers and tools of one loaded plugin that are running now. */
export class Activity {
  /** Set when the plugin is unloaded. From then on, no answer of it is trusted. */
  isOver = false;
  #running = 0;
  #onIdle: (() => void) | undefined;

  begin(): void {
    this.#running++;
  }

  end(): void {
    if (--this.#running === 0) this.#onIdle?.();
  }

  /** Resolves when nothing is running. */
  async idle(): Promise<void> {
    while (this.#running > 0) await new Promise<void>((resolve) => (this.#onIdle = resolve));
  }
}
