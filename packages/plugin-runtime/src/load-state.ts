/** Whether the plugins that should be in effect are in effect. */
export class LoadState {
  /** Set while plugins are being swapped. Events wait for it, so that no guard is ever absent. */
  changing: Promise<unknown> | undefined;
  /** Goes up when a swap is asked for, and again when it ends. */
  loads = 0;
  /** Why nothing may pass a gate: the manager is closed, or plugins that it needs did not load. */
  refusal: { error: unknown } | undefined;

  constructor(private readonly load: () => Promise<unknown>) {}

  /** Runs one swap after those that are under way. */
  change<Result>(action: () => Promise<Result>): Promise<Result> {
    this.loads++;
    const result = (this.changing ?? Promise.resolve()).then(action).finally(() => {
      this.loads++;
      if (this.changing === settled) this.changing = undefined;
    });
    const settled = Promise.allSettled([result]);
    this.changing = settled;
    return result;
  }

  /** Starts the first load, if the host has not. Its failure becomes the refusal. */
  async loadOnce(): Promise<void> {
    if (this.loads === 0) await Promise.allSettled([this.load()]);
  }

  /** Resolves when the plugins are in effect, and rejects with the refusal if there is one. */
  async ready(): Promise<void> {
    if (this.loads === 0) await this.loadOnce();
    while (this.changing) await this.changing;
    if (this.refusal) throw this.refusal.error;
  }
}
