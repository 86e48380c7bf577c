import path from 'node:path';
import {
  describeHermesTool,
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
  DEFAULT_TIMEOUTS,
  HookRunner,
  LoadState,
  ManagerError,
  Registry,
  Reporter,
  runCommand,
  runPaced,
  Session,
  ToolRunner,
  type Approver,
  type CommandOptions,
  type CommandOrigin,
  type Payload,
  type RegisteredCommand,
  type RegisteredResource,
  type RegisteredSkill,
  type RegisteredTool,
  type SessionOptions,
} from '@hermes/plugin-runtime';
import { readTextFile } from '@hermes/system';
import { Loader, type LoadResult } from '../loader/loader';
import { resolveOptions, type ResolvedOptions } from '../sources/options';
import { explainUnknownCommand } from './explain';
import { Lifecycle } from './lifecycle';
import { hookTable, type ManagerOptions } from './options';

/** Loads the enabled plugins, and runs their hooks, tools and commands for any number of sessions. */
export class PluginManager<HostHooks extends HookTable = CoreHooks> {
  readonly #options: ManagerOptions<HostHooks> & ResolvedOptions;
  readonly #reporter: Reporter;
  readonly #registry: Registry;
  readonly #loader: Loader;
  readonly #tools: ToolRunner;
  readonly #hooks: HookRunner;
  readonly #lifecycle: Lifecycle;
  readonly #state = new LoadState(() => this.load());
  readonly #sessions = new Map<unknown, { session: Session; approve: Approver | undefined }>();
  readonly #listeners = new Set<() => void>();

  constructor(options: ManagerOptions<HostHooks> = {}) {
    const { now = Date.now, timeouts = {}, describeTool = describeHermesTool } = options;
    this.#options = { ...options, ...resolveOptions(options) };
    this.#reporter = new Reporter(options.logger, options.onFault);
    this.#registry = new Registry(hookTable(options.hooks), () => this.#announceChange());
    const { logger, fault: report } = this.#reporter;
    const runtime = { host: this.#options, logger, now, report };
    this.#loader = new Loader(runtime, this.#registry, timeouts);
    const toolTimeoutMs = timeouts.tool ?? DEFAULT_TIMEOUTS.tool;
    this.#tools = new ToolRunner(this.#registry, describeTool, toolTimeoutMs, this.#reporter);
    this.#hooks = new HookRunner(
      this.#registry,
      this.#state,
      this.#reporter,
      this.#tools.describerOf,
    );
    this.#lifecycle = new Lifecycle(
      this.#options,
      this.#loader,
      this.#state,
      this.#hooks,
      this.#reporter,
    );
  }

  get home(): string {
    return this.#options.home;
  }

  /** The plugins' tools, each with its `parameters` as JSON Schema. */
  get tools(): RegisteredTool[] {
    return [...this.#registry.tools.values()].map(({ listed }) => listed);
  }

  get commands(): RegisteredCommand[] {
    return [...this.#registry.commands.values()];
  }

  get skills(): RegisteredSkill[] {
    return this.#registry.skills;
  }

  /** Data that plugins offer to the host, such as subagent definitions. */
  get resources(): RegisteredResource[] {
    return this.#registry.resources;
  }

  /** The chosen memory provider, if there is one and it loaded. */
  get memory(): MemoryProvider | undefined {
    return this.#loader.providers.memory;
  }

  /** The chosen context engine, if there is one and it loaded. */
  get contextEngine(): ContextEngine | undefined {
    return this.#loader.providers.context_engine;
  }

  /**
   * Loads what is enabled. A plugin's fault goes into `failed`. Rejects only if the config is broken
   * or a `required` plugin is not running.
   */
  load(): Promise<LoadResult> {
    return this.#lifecycle.load().finally(() => this.#announceChange());
  }

  /** Applies config changes and edited plugins. Unchanged plugins keep running. */
  reload(): Promise<LoadResult> {
    return this.load();
  }

  /** Ends the open sessions, then unloads everything. */
  close(): Promise<void> {
    const endSessions = () =>
      runPaced([...this.#sessions.values()], ({ session }) => session.end());
    return this.#lifecycle.close(endSessions).finally(() => this.#announceChange());
  }

  /** Loads first, if the host has not. Rejects if loading failed or the manager is closed. */
  startSession(options: SessionOptions = {}): Promise<Session> {
    return this.#lifecycle.whenOpen(() => this.#startSession(options));
  }

  /** Fires one hook, for a host that has its own loop. */
  emit<Name extends keyof (CoreHooks & HostHooks) & string>(
    name: Name,
    payload: HookPayload<(CoreHooks & HostHooks)[Name]>,
  ): Promise<HookOutcome<(CoreHooks & HostHooks)[Name]>> {
    const fields = payload as Payload | undefined;
    const { approve } = this.#sessions.get(fields?.sessionId) ?? this.#options;
    return this.#hooks.emit(name, fields as Payload, approve);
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
    if (text !== undefined) return text;
    const problem = skill ? `${skill.path} does not exist.` : `There is no skill "${name}".`;
    throw new ManagerError('unknown-skill', problem, 'Check the list of skills.');
  }

  /** Calls the listener whenever the tools, commands, skills or resources may have changed. */
  onChange(listener: () => void): Dispose {
    this.#listeners.add(listener);
    return () => void this.#listeners.delete(listener);
  }

  async #startSession(options: SessionOptions): Promise<Session> {
    const {
      sessionId = crypto.randomUUID(),
      user,
      resumed,
      approve = this.#options.approve,
    } = options;
    if (this.#sessions.has(sessionId)) {
      const problem = `The session ${sessionId} is already open.`;
      throw new ManagerError('session-open', problem, 'End it first.');
    }
    const cwd = path.resolve(this.#options.cwd, options.cwd ?? '');
    const payload = { sessionId, cwd, ...(user !== undefined && { user }) };
    const started = this.#hooks.emit('on_session_start', {
      ...payload,
      ...(resumed && { resumed }),
    });
    const session = new Session(payload, {
      hooks: this.#hooks,
      tools: this.#tools,
      approve,
      memory: () => this.memory,
      warn: (message) => this.#reporter.logger.warn(message),
      runCommand: (line, more) => this.#runCommand(line, payload, more),
      end: async () => {
        await started;
        await this.#hooks.emit('on_session_end', payload);
        this.#sessions.delete(sessionId);
      },
    });
    this.#sessions.set(sessionId, { session, approve });
    await started;
    return session;
  }

  #announceChange(): void {
    if (this.#state.changing) return;
    for (const listener of this.#listeners) this.#reporter.callHost('onChange listener', listener);
  }

  async #runCommand(
    line: string | readonly string[],
    origin: CommandOrigin,
    options: CommandOptions,
  ): Promise<CommandResult> {
    while (this.#state.changing) await this.#state.changing;
    return runCommand(line, origin, options, {
      registry: this.#registry,
      timeoutMs: this.#options.timeouts?.command ?? DEFAULT_TIMEOUTS.command,
      report: this.#reporter.fault,
      explainUnknown: (name) => explainUnknownCommand(name, this.#lifecycle.failed, this.#options),
    });
  }
}
