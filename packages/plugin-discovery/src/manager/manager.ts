import path from 'node:path';
import {
  type CommandResult,
  type ContextEngine,
  type CoreHooks,
  type Dispose,
  type HookOutcome,
  type HookPayload,
  type HookTable,
  type MemoryProvider,
} from '@hermes/plugin-api';
import {
  callHost,
  createRuntime,
  emit,
  guardedHooks,
  isUser,
  ManagerError,
  OpenSessions,
  runCommand,
  type Approver,
  type CommandCaller,
  type CommandOptions,
  type KeyValueStore,
  type Payload,
  type RegisteredCommand,
  type RegisteredResource,
  type RegisteredSkill,
  type RegisteredTool,
  type Runtime,
  type RuntimeOptions,
  type Session,
  type SessionOptions,
} from '@hermes/plugin-runtime';
import { longContextFolder, readTextFile } from '@hermes/system';
import type { FailedPlugin } from '../loader/failure';
import { Loader, type LoadResult } from '../loader/loader';
import { resolveOptions, type DiscoveryOptions, type ResolvedOptions } from '../sources/options';
import {
  explainUnknownCommand,
  howToDisable,
  requiredPluginError,
  unerasedMemoryError,
} from './explain';
import { FileStore } from './file-store';
import { optionsForGiven, type GivenPlugin } from './given-plugins';

export interface ManagerOptions<HostHooks extends HookTable = CoreHooks>
  extends DiscoveryOptions, RuntimeOptions<HostHooks> {
  /** Plugins in the host's own code. They are enabled and required, whatever the config says. */
  plugins?: readonly GivenPlugin[];
  /** Holds `ctx.store` and what is remembered of conversations. Default: files in the home. */
  store?: KeyValueStore;
  /** Plugins that the host must not run without. Unless they are enabled and load, `load()` rejects. */
  required?: readonly string[];
  /** The approver of sessions that have none of their own, and of `emit`. */
  approve?: Approver;
  /** `false` for a host that uses no memory provider or context engine. */
  providers?: boolean;
}

/** Loads the enabled plugins, and runs their hooks, tools and commands for any number of sessions. */
export class PluginManager<HostHooks extends HookTable = CoreHooks> {
  readonly #options: ManagerOptions<HostHooks> & ResolvedOptions & { given: string[] };
  readonly #runtime: Runtime;
  readonly #loader: Loader;
  readonly #sessions: OpenSessions;
  readonly #files: FileStore;
  readonly #listeners = new Set<() => void>();
  /** The failures of the last load. */
  #failed: FailedPlugin[] = [];

  constructor(options: ManagerOptions<HostHooks> = {}) {
    this.#options = { ...options, ...resolveOptions(options), ...optionsForGiven(options) };
    const warn = (message: string) => this.#runtime.logger.warn(message);
    // No plugin's own folder there starts with a dot.
    this.#files = new FileStore(
      path.join(this.home, 'plugin-data', '.store'),
      options.now ?? Date.now,
      warn,
    );
    this.#runtime = createRuntime(options, {
      store: options.store ?? this.#files,
      load: () => this.load(),
      onChange: () => this.#announceChange(),
      howToDisable: (plugin) =>
        howToDisable(plugin, { ...this.#options, home: options.home && this.home }),
    });
    this.#loader = new Loader({ ...this.#runtime, options: this.#options });
    this.#sessions = new OpenSessions(this.#runtime, {
      memory: () => this.memory,
      runCommand: (...args) => this.#runCommand(...args),
    });
  }

  get home(): string {
    return this.#options.home;
  }

  /** The plugins' tools, each with its `parameters` as JSON Schema. */
  get tools(): RegisteredTool[] {
    return [...this.#runtime.registry.tools.values()].map(({ listed }) => listed);
  }

  get commands(): RegisteredCommand[] {
    return [...this.#runtime.registry.commands.values()].map(({ listed }) => listed);
  }

  get skills(): RegisteredSkill[] {
    return this.#runtime.registry.skills;
  }

  /** Data that plugins offer to the host, such as subagent definitions. */
  get resources(): RegisteredResource[] {
    return this.#runtime.registry.resources;
  }

  /** The chosen memory provider, if there is one and it loaded. */
  get memory(): MemoryProvider | undefined {
    return this.#loader.provider('memory');
  }

  /** The chosen context engine, if there is one and it loaded. */
  get contextEngine(): ContextEngine | undefined {
    return this.#loader.provider('context_engine');
  }

  /**
   * Loads what is enabled. A plugin's fault goes into `failed`. Rejects only if the config is broken
   * or a `required` plugin is not running.
   */
  async load(): Promise<LoadResult> {
    const { result, missing } = await this.#runtime.lifecycle
      .load(() => this.#loadEnabled())
      .finally(() => this.#announceChange());
    if (missing) throw missing;
    return result;
  }

  /** Applies config changes and edited plugins. Unchanged plugins keep running. */
  reload(): Promise<LoadResult> {
    return this.load();
  }

  /** Ends the open sessions or, with `release`, lets go of them. Then unloads everything. */
  close({ release = false } = {}): Promise<void> {
    const endSessions = () => this.#sessions.closeAll(release ? 'release' : 'end');
    const unload = async () => {
      this.#failed = [];
      await this.#loader.unload();
      await this.#files.idle();
    };
    return this.#runtime.lifecycle.close(endSessions, unload).finally(() => this.#announceChange());
  }

  /** Loads first, if the host has not. Rejects if loading failed or the manager is closed. */
  startSession(options: SessionOptions = {}): Promise<Session> {
    const cwd = path.resolve(this.#options.cwd, options.cwd ?? '');
    const approve = options.approve ?? this.#options.approve;
    return this.#runtime.lifecycle.whenOpen(() =>
      this.#sessions.start({ ...options, cwd, approve }),
    );
  }

  /** Permanently erases a user's stored values, those of their sessions, and their memory. */
  async forgetUser(user: string): Promise<void> {
    // No scope at all would be the owner's memory.
    if (!isUser(user)) throw new ManagerError('no-user', 'No user is named.', 'Pass their id.');
    await this.#runtime.stores.forgetUser(user);
    await longContextFolder(this.home).removeGroup(user);
    await this.#runtime.lifecycle.ready();
    const { memory } = this;
    if (memory?.forget) return memory.forget({ scope: user });
    const error = unerasedMemoryError(memory !== undefined, this.#failed, this.#options);
    if (error) throw error;
  }

  /** Whether a gate or a transform has a handler that fails closed, in any plugin or in this one. */
  enforces(hook: string, plugin?: string): boolean {
    const handlers = [...this.#runtime.registry.handlersOf(hook)];
    return (
      guardedHooks(handlers.filter((each) => each.plugin === (plugin ?? each.plugin))).length > 0
    );
  }

  /** Whether any plugin, or the named one, has a handler of this hook that is not only an observer. */
  hasHandlers(hook: string, plugin?: string): boolean {
    return this.#runtime.registry
      .handlersOf(hook)
      .some((each) => !each.observer && each.plugin === (plugin ?? each.plugin));
  }

  /** Fires one hook, for a host that has its own loop. */
  emit<Name extends keyof (CoreHooks & HostHooks) & string>(
    name: Name,
    payload: HookPayload<(CoreHooks & HostHooks)[Name]>,
  ): Promise<HookOutcome<(CoreHooks & HostHooks)[Name]>> {
    const fields = payload as Payload | undefined;
    const approve = this.#sessions.approverOf(fields?.sessionId) ?? this.#options.approve;
    const fire = () => emit(this.#runtime, name, fields as Payload, approve);
    return this.#sessions.beforeHostEvent(name, fields?.sessionId)?.then(fire) ?? fire();
  }

  /** Runs a command as the owner, with no session. It fires no session hook. */
  runCommand(
    line: string | readonly string[],
    options: CommandOptions = {},
  ): Promise<CommandResult> {
    const { cwd, approve } = this.#options;
    return this.#runCommand(line, { origin: { cwd }, isOwner: true, approve }, options);
  }

  /** The text of a skill, by its name or as `<plugin>:<name>`. */
  async readSkill(name: string): Promise<string> {
    const skill = this.skills.find((each) =>
      [each.name, `${each.plugin}:${each.name}`].includes(name),
    );
    const text = await (skill?.read?.() ?? (skill && readTextFile(skill.path)));
    if (text !== undefined) return this.#runtime.secrets.mask(text);
    const problem = skill ? `${skill.path} does not exist.` : `There is no skill "${name}".`;
    throw new ManagerError('unknown-skill', problem, 'Check the list of skills.');
  }

  /** Calls the listener whenever the tools, commands, skills or resources may have changed. */
  onChange(listener: () => void): Dispose {
    this.#listeners.add(listener);
    return () => void this.#listeners.delete(listener);
  }

  async #loadEnabled(): Promise<{ result: LoadResult; missing?: Error; refusal?: Error }> {
    const options = this.#options;
    const result = this.#runtime.secrets.mask(await this.#loader.load());
    this.#failed = [...result.failed];
    for (const { name, problem } of result.failed) {
      this.#runtime.logger.error(`[${name}] did not load: ${problem}`);
    }
    if (options.onlyForCommand !== undefined) {
      const problem = 'Only the plugins of one command are loaded, so guards may be missing.';
      const refusal = new ManagerError('command-only', problem, 'Leave out onlyForCommand.');
      return { result, refusal };
    }
    const missing = requiredPluginError(options.required ?? [], result, options);
    return { result, missing, refusal: missing };
  }

  #announceChange(): void {
    const { lifecycle, logger } = this.#runtime;
    if (lifecycle.pending) return;
    for (const listener of this.#listeners) callHost(logger, 'onChange listener', listener);
  }

  #runCommand(
    line: string | readonly string[],
    caller: CommandCaller,
    options: CommandOptions,
  ): Promise<CommandResult> {
    const { mask } = this.#runtime.secrets;
    // The owner runs `hermes <command>` in a shell, where printing a token may be its very purpose.
    const isInShell = this.#options.onlyForCommand !== undefined;
    return runCommand(this.#runtime, line, options, {
      ...caller,
      explainUnknown: (name) => explainUnknownCommand(name, this.#failed, this.#options),
      loadGuards: async () => {
        if (this.#options.onlyForCommand === undefined) return;
        this.#options.onlyForCommand = undefined;
        await this.load();
      },
    }).then((result) =>
      isInShell && result.ok ? { ...mask(result), text: result.text } : mask(result),
    );
  }
}
