import path from 'node:path';
import {
  describeHermesTool,
  errorMessage,
  HOOKS,
  isHermesError,
  quoteArgument,
  type CommandResult,
  type ContextEngine,
  type CoreHooks,
  type DescribeTool,
  type HookOutcome,
  type HookPayload,
  type HookTable,
  type Logger,
  type MemoryProvider,
  type ToolInvocation,
} from '@hermes/plugin-api';
import { discoverPlugins } from '../catalog/catalog';
import { readPluginConfig } from '../catalog/plugin-config';
import { Loader, type FailedPlugin, type LoadResult } from '../loader/loader';
import {
  isSwitchedOn,
  resolveOptions,
  type DiscoveryOptions,
  type ResolvedOptions,
  type PluginConfig,
} from '../sources/options';
import { DEFAULT_TIMEOUTS, withDeadline, type Timeouts } from '../runtime/deadline';
import { Dispatcher } from '../runtime/dispatcher';
import { ManagerError } from '../runtime/errors';
import type { Payload } from '../runtime/hook-modes';
import {
  commandKey,
  Registry,
  type RegisteredCommand,
  type RegisteredTool,
} from '../runtime/registry';
import { runCommand, type CommandOptions } from '../runtime/run-command';
import { Session } from './session';

/** A throw or a timeout in a plugin that is running. */
export interface PluginFault {
  plugin: string;
  /** The hook, the tool or the `/command`. */
  during: string;
  error: unknown;
}

export interface ManagerOptions<HostHooks extends HookTable = CoreHooks> extends DiscoveryOptions {
  /** The host's own hooks, made with `defineHook`. */
  hooks?: HostHooks;
  /** Tells what the host's tools do. Default: Hermes's `write_file`, `patch` and `terminal`. */
  describeTool?: DescribeTool;
  timeouts?: Timeouts;
  /** Gets plugins' messages and faults. `console` fits. Default: silence. */
  logger?: Partial<Logger>;
  onFault?: (fault: PluginFault) => void;
  now?: () => number;
  /** `false` for a host that uses no memory provider or context engine. */
  providers?: boolean;
}

/** Loads the enabled plugins, and runs their hooks, tools and commands for any number of sessions. */
export class PluginManager<HostHooks extends HookTable = CoreHooks> {
  readonly #options: ManagerOptions<HostHooks>;
  readonly #host: ResolvedOptions;
  readonly #registry: Registry;
  readonly #loader: Loader;
  readonly #dispatcher: Dispatcher;
  readonly #sessions = new Map<string, Session>();
  #failed: FailedPlugin[] = [];
  /** Set while plugins are being swapped. Events wait for it, so that no guard is ever absent. */
  #changing: Promise<unknown> | undefined;

  constructor(options: ManagerOptions<HostHooks> = {}) {
    const { logger = {}, now = Date.now, timeouts = {} } = options;
    this.#options = options;
    this.#host = resolveOptions(options);
    const runtime = { host: this.#host, logger, now };
    this.#registry = new Registry({ ...options.hooks, ...HOOKS });
    this.#loader = new Loader(runtime, this.#registry, timeouts);
    this.#dispatcher = new Dispatcher(
      ({ plugin, hook }, error) => this.#report(plugin, hook, error),
      ({ effect, ...payload }, args) => this.#withEffect({ ...payload, args }),
    );
  }

  get home(): string {
    return this.#host.home;
  }

  get tools(): RegisteredTool[] {
    return [...this.#registry.tools.values()];
  }

  get commands(): RegisteredCommand[] {
    return [...this.#registry.commands.values()];
  }

  /** The chosen memory provider, if there is one and it loaded. */
  get memory(): MemoryProvider | undefined {
    return this.#loader.providers.memory;
  }

  /** The chosen context engine, if there is one and it loaded. */
  get contextEngine(): ContextEngine | undefined {
    return this.#loader.providers.context_engine;
  }

  /** Loads what is enabled. A plugin's fault goes into `failed`; only a broken config rejects. */
  load(): Promise<LoadResult> {
    return this.#change(async () =>
      this.#apply(this.#isSafeMode() ? {} : await readPluginConfig(this.#host)),
    );
  }

  /** Applies config changes and edited plugins. Unchanged plugins keep running. */
  reload(): Promise<LoadResult> {
    return this.load();
  }

  /** Ends the open sessions, then unloads everything. */
  async close(): Promise<void> {
    await Promise.all([...this.#sessions.values()].map((session) => session.end()));
    await this.#change(() => this.#apply({}));
  }

  async startSession(options: { sessionId?: string; cwd?: string } = {}): Promise<Session> {
    const { sessionId = crypto.randomUUID() } = options;
    if (this.#sessions.has(sessionId)) {
      throw new ManagerError(
        'session-open',
        `The session ${sessionId} is already open.`,
        'End it first.',
      );
    }
    const cwd = path.resolve(this.#host.cwd, options.cwd ?? '');
    const session = new Session(sessionId, cwd, {
      emit: (name, payload) => this.#emit(name, payload),
      runPluginTool: (name, args, invocation) => this.#runPluginTool(name, args, invocation),
      runCommand: (line, more) => this.#runCommand(line, { ...more, cwd, sessionId }),
      ended: () => this.#sessions.delete(sessionId),
    });
    this.#sessions.set(sessionId, session);
    await this.#emit('on_session_start', { sessionId, cwd });
    return session;
  }

  /** Fires one hook, for a host that has its own loop. */
  emit<Name extends keyof (CoreHooks & HostHooks) & string>(
    name: Name,
    payload: HookPayload<(CoreHooks & HostHooks)[Name]>,
  ): Promise<HookOutcome<(CoreHooks & HostHooks)[Name]>> {
    return this.#emit(name, payload);
  }

  /** Runs a command with no session. It fires no session hook. */
  runCommand(
    line: string | readonly string[],
    options: CommandOptions = {},
  ): Promise<CommandResult> {
    return this.#runCommand(line, { ...options, cwd: this.#host.cwd });
  }

  #isSafeMode(): boolean {
    return isSwitchedOn(this.#host.env.HERMES_SAFE_MODE);
  }

  #change<Result>(action: () => Promise<Result>): Promise<Result> {
    const result = (this.#changing ?? Promise.resolve()).then(action).finally(() => {
      if (this.#changing === settled) this.#changing = undefined;
    });
    const settled: Promise<unknown> = result.catch(() => undefined);
    this.#changing = settled;
    return result;
  }

  async #apply(config: PluginConfig): Promise<LoadResult> {
    const result = await this.#loader.apply(config);
    for (const { name, problem } of result.failed) {
      this.#options.logger?.error?.(`[${name}] did not load: ${problem}`);
    }
    this.#failed = [...result.failed];
    return result;
  }

  #emit(name: string, payload: unknown): Promise<unknown> {
    if (this.#changing) return this.#changing.then(() => this.#emit(name, payload));
    const hook = this.#registry.hooks[name];
    if (!hook?.mode) {
      const nextStep = 'Declare it in the "hooks" option.';
      return Promise.reject(
        new ManagerError('unknown-hook', `There is no hook "${name}".`, nextStep),
      );
    }
    const handlers = this.#registry.handlers.get(name) ?? [];
    return this.#dispatcher.dispatch(hook, handlers, this.#withEffect(payload as Payload));
  }

  #withEffect(payload: Payload): Payload {
    const { toolName, args, effect: given } = (payload as Payload | undefined) ?? {};
    if (typeof toolName !== 'string' || given) return payload;
    try {
      const effect = (this.#options.describeTool ?? describeHermesTool)(toolName, args as Payload);
      return effect ? { ...payload, effect } : payload;
    } catch (error) {
      this.#options.logger?.error?.(`describeTool failed for ${toolName}: ${errorMessage(error)}`);
      return payload;
    }
  }

  #report(plugin: string, during: string, error: unknown): void {
    try {
      this.#options.logger?.error?.(`[${plugin}] ${during} failed: ${errorMessage(error)}`);
      this.#options.onFault?.({ plugin, during, error });
    } catch {
      // A broken reporter must not stop the other handlers.
    }
  }

  async #runPluginTool(name: string, args: Payload, invocation: ToolInvocation): Promise<unknown> {
    while (this.#changing) await this.#changing;
    const tool = this.#registry.tools.get(name);
    if (!tool)
      throw new ManagerError('unknown-tool', `There is no tool "${name}".`, 'Check its name.');
    const timeoutMs = this.#options.timeouts?.tool ?? DEFAULT_TIMEOUTS.tool;
    try {
      return await withDeadline(
        timeoutMs,
        (signal) => tool.handler(args, { ...invocation, signal }),
        invocation.signal,
      );
    } catch (error) {
      this.#report(tool.plugin, name, error);
      throw error;
    }
  }

  async #runCommand(
    line: string | readonly string[],
    options: CommandOptions & { cwd: string; sessionId?: string },
  ): Promise<CommandResult> {
    while (this.#changing) await this.#changing;
    return runCommand(line, {
      ...options,
      commands: this.#registry.commands,
      timeoutMs: this.#options.timeouts?.command ?? DEFAULT_TIMEOUTS.command,
      report: (plugin, during, error) => this.#report(plugin, during, error),
      explainUnknown: (name) => this.#explainUnknown(name),
    });
  }

  async #explainUnknown(name: string): Promise<string[]> {
    if (this.#isSafeMode()) return ['HERMES_SAFE_MODE is set, so no plugin is loaded.'];
    const catalog = await discoverPlugins(this.#host).catch((error: unknown) => {
      if (!isHermesError(error)) throw error;
      this.#options.logger?.warn?.(error.message);
      return [];
    });
    const off = catalog.filter(
      ({ status, manifest, name: plugin }) =>
        (status === 'disabled' || status === 'not enabled') &&
        [plugin, ...manifest.providesCommands].some(
          (each) => commandKey(each) === commandKey(name),
        ),
    );
    const { commandName } = this.#host;
    const howToEnable = (plugin: string) =>
      commandName
        ? `Turn it on with: ${commandName} plugins enable ${quoteArgument(plugin)}`
        : 'Enable it first.';
    return [
      ...off.map(
        ({ name: plugin }) =>
          `The plugin "${plugin}" is off. ${howToEnable(plugin)}`,
      ),
      ...this.#failed.map(
        ({ name: plugin, problem }) => `The plugin "${plugin}" did not load. ${problem}`,
      ),
    ];
  }
}
