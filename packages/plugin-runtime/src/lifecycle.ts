import { guardedHooks } from './dispatch';
import { ManagerError } from './errors';
import type { Registry } from './registry/registry';
import type { SessionStarts } from './session-starts';

/**
 * The one owner of the load state: whether the plugins that should be in effect are in effect.
 * Loads and closes run one after another, and events wait for them, so that no guard is ever absent.
 */
export class Lifecycle {
  /** The load or close that is under way, if any. It never rejects. */
  pending: Promise<unknown> | undefined;
  /** Changes when a load or close is asked for, and again when it ends. */
  version = 0;
  /** Why nothing may pass a gate: the manager is closed, or plugins that it needs did not load. */
  #refusal: { error: unknown } | undefined;
  /** Once the manager is closed, the hooks that had a handler which fails closed. */
  #guardedAtClose: Set<string> | undefined;
  #hasLoaded = false;
  /** Set from `close()` until the next `load()`. */
  #closing: Promise<void> | undefined;
  /** The last load that had to wait for a `close()`. */
  #reopening: Promise<unknown> | undefined;

  constructor(
    private readonly registry: Registry,
    private readonly starts: SessionStarts,
    private readonly loadOnFirstUse: () => Promise<unknown>,
  ) {}

  /** Whether the registry holds the plugins that should be in effect. */
  get isReady(): boolean {
    return !this.pending && !this.#refusal;
  }

  /** Why a transform's value must be withheld, if a redactor of it may be missing. */
  refusalOf(hook: string): { error: unknown } | undefined {
    return this.#guardedAtClose?.has(hook) === false ? undefined : this.#refusal;
  }

  /** Resolves when no load is under way, after starting the first if the host has not. */
  async settled(): Promise<void> {
    if (this.version === 0) await Promise.allSettled([this.loadOnFirstUse()]);
    while (this.pending) await this.pending;
  }

  /** Resolves when the plugins are in effect, and otherwise rejects with the reason. */
  async ready(): Promise<void> {
    do await this.settled();
    while (this.pending);
    if (this.#refusal) throw this.#refusal.error;
  }

  /** Calls `start` once the plugins are in effect. Rejects if the manager is closed by then. */
  async whenOpen<Result>(start: () => Promise<Result>): Promise<Result> {
    if (this.#reopening) await Promise.allSettled([this.#reopening]);
    if (!this.#closing) await this.ready();
    if (this.#closing) throw closedError();
    return start();
  }

  /** Runs `apply`, which updates the registry. If it returns a `refusal`, every gate blocks with that. */
  load<Result extends { refusal?: Error }>(apply: () => Promise<Result>): Promise<Result> {
    const load = () =>
      this.#change(async () => {
        const running = this.registry.allHandlers;
        this.#guardedAtClose = undefined;
        try {
          const result = await apply();
          this.#hasLoaded = true;
          this.#refusal = result.refusal && { error: result.refusal };
          return result;
        } catch (error) {
          // After a failed reload the old plugins go on, provided that all of them are still there.
          const left = new Set(this.registry.allHandlers);
          const goesOn = this.#hasLoaded && running.every((handler) => left.has(handler));
          if (!goesOn) this.#refusal = { error };
          throw error;
        }
      });
    const closing = this.#closing;
    this.#closing = undefined;
    if (!closing) return load();
    const reopening = closing.then(load);
    this.#reopening = reopening;
    return reopening;
  }

  /** Ends the sessions while their plugins still run, and then unloads those. */
  close(endSessions: () => Promise<void>, unload: () => Promise<unknown>): Promise<void> {
    const close = async () => {
      if (this.#reopening) await Promise.allSettled([this.#reopening]);
      await endSessions();
      await this.#change(() => {
        if (!this.#refusal) this.#guardedAtClose = new Set(guardedHooks(this.registry.allHandlers));
        this.#refusal = { error: closedError() };
        this.#hasLoaded = false;
        return unload();
      });
    };
    return (this.#closing ??= close());
  }

  /** Queues an action that loads or unloads plugins. */
  #change<Result>(action: () => Promise<Result>): Promise<Result> {
    this.version++;
    const result = (this.pending ?? Promise.resolve())
      .then(() => this.#swapPlugins(action))
      .finally(() => {
        this.version++;
        if (this.pending === pending) this.pending = undefined;
      });
    const pending = Promise.allSettled([result]);
    this.pending = pending;
    return result;
  }

  async #swapPlugins<Result>(action: () => Promise<Result>): Promise<Result> {
    const { registry } = this;
    const before = new Set(registry.handlersOf('on_session_start'));
    try {
      return await action();
    } finally {
      const added = registry.handlersOf('on_session_start').filter((each) => !before.has(each));
      await this.starts.sendAllTo(added);
    }
  }
}

function closedError(): Error {
  return new ManagerError('manager-closed', 'The plugin manager is closed.', 'Load it again.');
}
