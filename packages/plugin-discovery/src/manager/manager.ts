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
  ManagerError,
  runCommand,
  runPaced,
  Session,
  type Approver,
  type CommandOptions,
  type CommandOrigin,
  type Payload,
  type RegisteredCommand,
  type RegisteredResource,
  type RegisteredSkill,
  type RegisteredTool,
  type Runtime,
  type RuntimeOptions,
  type SessionOptions,
} from '@hermes/plugin-runtime';
import { readTextFile } from '@hermes/system';
import type { FailedPlugin } from '../loader/failure';
import { Loader, type LoadResult } from '../loader/loader';
import { resolveOptions, type DiscoveryOptions, type ResolvedOptions } from '../sources/options';
import { explainUnknownCommand, howToDisable, requiredPluginError } from './explain';

export interface ManagerOptions<HostHooks extends HookTable = CoreHooks>
  extends DiscoveryOptions, RuntimeOptions<HostHooks> {
  /** Plugins that the host must not run without. Unless they are enabled and load, `load()` rejects. */
  required?: readonly string[];
  /** The approver of sessions that have none of their own, and of `emit`. */
  approve?: Approver;
  now?: () => number;
  /** `false` for a host that uses no memory provider or context engine. */
  providers?: boolean;
}

/** Loads the enabled plugins, and runs their hooks, tools and commands for any number of sessions. */
export class PluginManager<HostHooks extends HookTable = CoreHooks> {
  readonly #options: ManagerOptions<HostHooks> & ResolvedOptions;
  readonly #runtime: Runtime;
  readonly #loader: Loader;
  readonly #sessions = new Map<unknown, { session: Session; approve: Approver | undefined }>();
  readonly #listeners = new Set<() => void>();
  /** The failures of the last load. */
  #failed: FailedPlugin[] = [];

  constructor(options: ManagerOptions<HostHooks> = {}) {
    this.#options = { ...options, ...resolveOptions(options) };
    this.#runtime = createRuntime(options, {
      load: () => this.load(),
      onChange: () => this.#announceChange(),
      howToDisable: (plugin) =>
        howToDisable(plugin, { ...options, home: options.home && this.home }),
    });
    this.#loader = new Loader({ ...this.#runtime, options: this.#options });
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

  /** Ends the open sessions, then unloads everything. */
  close(): Promise<void> {
    const endSessions = () =>
      runPaced([...this.#sessions.values()], ({ session }) => session.end());
    const unload = () => {
      this.#failed = [];
      return this.#loader.unload();
    };
    return this.#runtime.lifecycle.close(endSessions, unload).finally(() => this.#announceChange());
  }

  /** Loads first, if the host has not. Rejects if loading failed or the manager is closed. */
  startSession(options: SessionOptions = {}): Promise<Session> {
    return this.#runtime.lifecycle.whenOpen(() => this.#startSession(options));
  }

  /** Whether a gate or a transform has a handler that fails closed, so that it must not be skipped. */
  enforces(hook: string): boolean {
    return guardedHooks(this.#runtime.registry.handlersOf(hook)).length > 0;
  }

  /** Fires one hook, for a host that has its own loop. */
  emit<Name extends keyof (CoreHooks & HostHooks) & string>(
    name: Name,
    payload: HookPayload<(CoreHooks & HostHooks)[Name]>,
  ): Promise<HookOutcome<(CoreHooks & HostHooks)[Name]>> {
    const fields = payload as Payload | undefined;
    const { approve } = this.#sessions.get(fields?.sessionId) ?? this.#options;
    return emit(this.#runtime, name, fields as Payload, approve);
  }

  /** Runs a command with no session. It fires no session hook. */
  runCommand(
    line: string | readonly string[],
    options: CommandOptions = {},
  ): Promise<CommandResult> {
    return this.#runCommand(line, { cwd: this.#options.cwd }, options);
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

  async #startSession(options: SessionOptions): Promise<Session> {
    const { sessionId = crypto.randomUUID(), user, resumed, codingAgent } = options;
    const approve = options.approve ?? this.#options.approve;
    if (this.#sessions.has(sessionId)) {
      const problem = `The session ${sessionId} is already open.`;
      throw new ManagerError('session-open', problem, 'End it first.');
    }
    const cwd = path.resolve(this.#options.cwd, options.cwd ?? '');
    const payload = {
      sessionId,
      cwd,
      ...(user !== undefined && { user }),
      ...(codingAgent && { codingAgent }),
    };
    const started = emit(this.#runtime, 'on_session_start', {
      ...payload,
      ...(resumed && { resumed }),
    });
    const session = new Session(this.#runtime, payload, {
      approve,
      memory: () => this.memory,
      runCommand: (line, more) => this.#runCommand(line, payload, more),
      end: async () => {
        await started;
        await emit(this.#runtime, 'on_session_end', payload);
        this.#sessions.delete(sessionId);
      },
    });
    this.#sessions.set(sessionId, { session, approve });
    await started;
    return session;
  }

  #announceChange(): void {
    const { lifecycle, logger } = this.#runtime;
    if (lifecycle.pending) return;
    for (const listener of this.#listeners) callHost(logger, 'onChange listener', listener);
  }

  #runCommand(
    line: string | readonly string[],
    origin: CommandOrigin,
    options: CommandOptions,
  ): Promise<CommandResult> {
    return runCommand(
      this.#runtime,
      line,
      { ...options, origin },
      {
        approve: (this.#sessions.get(origin.sessionId) ?? this.#options).approve,
        explainUnknown: (name) => explainUnknownCommand(name, this.#failed, this.#options),
        loadGuards: async () => {
          if (this.#options.onlyForCommand === undefined) return;
          this.#options.onlyForCommand = undefined;
          await this.load();
        },
      },
    ).then(this.#runtime.secrets.mask);
  }
}
