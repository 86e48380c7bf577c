import { readPluginConfig } from '../catalog/plugin-config';
import type { FailedPlugin, Loader, LoadResult } from '../loader/loader';
import {
  ManagerError,
  type HookRunner,
  type LoadState,
  type Reporter,
} from '@hermes/plugin-runtime';
import { isSafeMode, type ResolvedOptions } from '../sources/options';
import { requiredPluginError } from './explain';

/** Loads and closes a manager's plugins, and decides when calls must be refused for lack of them. */
export class Lifecycle {
  /** The failures of the last load. */
  failed: FailedPlugin[] = [];
  #hasLoaded = false;
  /** Set from `close()` until the next `load()`. */
  #closing: Promise<void> | undefined;
  /** The last load that had to wait for a `close()`. */
  #reopening: Promise<LoadResult> | undefined;

  constructor(
    private readonly options: ResolvedOptions & { required?: readonly string[] },
    private readonly loader: Loader,
    private readonly state: LoadState,
    private readonly hooks: HookRunner,
    private readonly reporter: Reporter,
  ) {}

  load(): Promise<LoadResult> {
    const closing = this.#closing;
    this.#closing = undefined;
    const load = () => this.hooks.swapPlugins(() => this.#loadEnabled());
    return closing ? (this.#reopening = closing.then(load)) : load();
  }

  close(endSessions: () => Promise<void>): Promise<void> {
    return (this.#closing ??= this.#close(endSessions));
  }

  /** Calls `start` once the plugins are in effect, unless the manager is closed by then. */
  async whenOpen<Result>(start: () => Promise<Result>): Promise<Result> {
    if (this.#reopening) await Promise.allSettled([this.#reopening]);
    if (!this.#closing) await this.state.ready();
    if (this.#closing) throw closedError();
    return start();
  }

  async #loadEnabled(): Promise<LoadResult> {
    const { options, state } = this;
    const running = this.hooks.allHandlers();
    let result: LoadResult;
    try {
      result = await this.loader.apply(isSafeMode(options) ? {} : await readPluginConfig(options));
    } catch (error) {
      // After a failed reload the old plugins go on, provided that all of them are still there.
      const left = new Set(this.hooks.allHandlers());
      if (!this.#hasLoaded || !running.every((each) => left.has(each))) state.refusal = { error };
      throw error;
    }
    this.#hasLoaded = true;
    this.failed = [...result.failed];
    for (const { name, problem } of result.failed)
      this.reporter.logger.error(`[${name}] did not load: ${problem}`);

    if (options.onlyForCommand !== undefined) {
      const problem = 'Only the plugins of one command are loaded, so guards may be missing.';
      state.refusal = {
        error: new ManagerError('command-only', problem, 'Leave out onlyForCommand.'),
      };
      return result;
    }
    const error = requiredPluginError(options.required ?? [], result, options);
    state.refusal = error && { error };
    if (error) throw error;
    return result;
  }

  async #close(endSessions: () => Promise<void>): Promise<void> {
    if (this.#reopening) await Promise.allSettled([this.#reopening]);
    await endSessions();
    await this.hooks.swapPlugins(() => {
      this.state.refusal = { error: closedError() };
      this.#hasLoaded = false;
      this.failed = [];
      return this.loader.apply({});
    });
  }
}

function closedError(): Error {
  return new ManagerError('manager-closed', 'The plugin manager is closed.', 'Load it again.');
}
