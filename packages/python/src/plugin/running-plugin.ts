import {
  memoryScopeOf,
  type AgentCall,
  type HookCall,
  type PluginContext,
  type PluginSetup,
  type SessionPayload,
} from '@hermes/plugin-api';
import { longContextFolder, type ExpiringFolder } from '@hermes/system';
import type { LaunchOptions } from '../process/bridge-process';
import {
  Connection,
  type Caller,
  type CallOptions,
  type Origin,
  type Services,
} from '../process/connection';
import { toError, type Failure } from '../process/failure';
import { Supervisor, type StartedProcess } from '../process/supervisor';
import { PausedCalls, type ToolCallKey } from './paused-calls';
import { launchOptions, loadParameters, type PythonPlugin, type Registered } from './python-plugin';
import { SessionState } from './session-state';

export type Keywords = Record<string, unknown>;
type Stoppable = Pick<Connection, 'stop'>;

/** One of the host's events, with what a handler needs to pass it on to the plugin. */
export interface HostEvent<Payload> {
  running: RunningPlugin;
  payload: Payload;
  session: SessionState;
  options: CallOptions;
  /** Calls each callback of a hook, and returns the results. One that raises is logged and skipped. */
  fire: (hook: string, keywords?: Keywords) => Promise<unknown[]>;
}

/** What another plugin has emitted. `listen` calls the listeners to it, and never rejects. */
export interface PeerEvent {
  name: string;
  listen: (origin?: Origin) => Promise<void>;
}

/** A plugin's process, and what the host knows about it. */
export class RunningPlugin {
  /** The open sessions, by id. */
  readonly sessions = new Map<string, SessionState>();
  readonly process: Supervisor;
  readonly launch: LaunchOptions;
  /** Has a folder for each session whose context was too long for the model. */
  readonly contextFiles: ExpiringFolder;
  /** What the bridge may ask of the host. Filled in before the process starts. */
  readonly services: Services = {};
  registered: readonly Registered[] = [];
  /** The tools that a memory provider has named only in the process of one of its users. */
  readonly userTools = new Map<string, Registered>();
  paused = new PausedCalls();
  /** The process that serves a session. A memory provider has one for each user. */
  processOf: (session: Partial<SessionPayload>) => Caller = () => this.process;
  /** Passes on another plugin's event. A memory provider must first know whose it is. */
  routeEvent = (event: PeerEvent, origin?: Origin): void => void event.listen(origin);
  /** Whether the process has been given anything that may not be the owner's. */
  servesOthers = false;
  /** Called whenever `registered` has changed. */
  onRegistered: (() => void) | undefined;
  readonly #others = new Set<Stoppable>();
  #isUnloaded = false;

  constructor(
    readonly plugin: PythonPlugin,
    readonly ctx: PluginContext,
    readonly setup: PluginSetup,
    /** The deadline of each hook, if the user has set one. */
    readonly timeoutMs: number | undefined,
  ) {
    this.launch = launchOptions(plugin, setup, ctx.log);
    this.process = new Supervisor(() => this.#start());
    this.contextFiles = longContextFolder(ctx.home);
    ctx.onUnload(() => this.contextFiles.sweep());
    ctx.onUnload(() => {
      this.#isUnloaded = true;
      return Promise.all([this.process, ...this.#others].map((each) => each.stop()));
    });
  }

  /** Stops another process of the plugin at unload. The returned function stops it sooner. */
  stopAtUnload(other: Stoppable): () => Promise<void> {
    this.#others.add(other);
    if (this.#isUnloaded) void other.stop();
    return () => other.stop().finally(() => this.#others.delete(other));
  }

  /** Whether the plugin has registered a hook, or a part of another kind, with this name. */
  has(name: string, kind: Registered['kind'] = 'hook'): boolean {
    return this.registered.some((item) => item.kind === kind && item.name === name);
  }

  /** The working folder, the origin and the abort signal of a call for this event. */
  optionsFor(origin: Origin, call: Partial<HookCall>): CallOptions {
    const { cwd = this.plugin.context.cwd } = origin;
    this.servesOthers ||= !origin.mayBeOwner && memoryScopeOf(origin) !== undefined;
    return { cwd, origin, signal: call.signal, untimed: call.untimed };
  }

  /** As in the Python Hermes, what happens inside middleware's `next_call` runs on its thread. */
  processFor(toolCall: ToolCallKey): Caller {
    const entry = this.paused.get(toolCall);
    return entry?.owner === this && toolCall.toolCallId ? entry.call : this.processOf(toolCall);
  }

  /** The keywords of one of Hermes's calls, for hooks and middleware. */
  toolKeywords(toolCall: ToolCallKey, { toolName, args }: AgentCall): Keywords {
    // This runs for every tool call, and a spread is several times slower.
    return Object.assign(this.sessionOf(toolCall).keywords, {
      tool_name: toolName,
      args,
      tool_call_id: toolCall.toolCallId ?? '',
      middleware_trace: [],
    });
  }

  /** A host that fires hooks itself may never open or close a session, so an unknown one is not stored. */
  sessionOf(payload: SessionPayload): SessionState {
    return this.sessions.get(payload.sessionId) ?? new SessionState(payload);
  }

  eventOf<Payload extends SessionPayload>(payload: Payload, call: HookCall): HostEvent<Payload> {
    const options = this.optionsFor(payload, call);
    const fire = async (hook: string, keywords?: Keywords) => {
      if (!this.has(hook)) return [];
      const all = { ...this.sessionOf(payload).keywords, ...keywords };
      return this.callAll('hook', hook, all, options, this.processFor(payload));
    };
    return { running: this, payload, session: this.sessionOf(payload), options, fire };
  }

  async callAll(
    kind: Registered['kind'],
    name: string,
    keywords: Keywords,
    options: CallOptions,
    process: Caller = this.process,
  ): Promise<unknown[]> {
    const outcomes = await process.call<{ result?: unknown; error?: Failure }[]>(
      'call_all',
      { kind, name, keywords },
      options,
    );
    return outcomes.map(({ result, error }) => {
      const fault = error && toError(error, this.launch.interpreter);
      if (fault) this.ctx.log.error(`${name} failed: ${fault.message}`);
      return result;
    });
  }

  /** Tells a new process of the open sessions. A memory provider's is told only of those in its `scope`. */
  async announceSessions(bridge: Caller, scope?: string): Promise<void> {
    if (!this.has('on_session_start')) return;
    for (const { keywords, start } of [...this.sessions.values()]) {
      if (this.plugin.isMemoryProvider && memoryScopeOf(start) !== scope) continue;
      const event = { kind: 'hook', name: 'on_session_start', keywords };
      await bridge.call('call_all', event, this.optionsFor(start, {}));
    }
  }

  #start(): StartedProcess {
    let latest: readonly Registered[] = [];
    let isPrepared = false;
    const publish = () => {
      this.registered = latest;
      this.onRegistered?.();
    };
    const connection = new Connection(this.launch, {
      ...this.services,
      registered({ items }: { items: Registered[] }) {
        latest = items;
        if (isPrepared && connection.isUsable) publish();
      },
    });
    const prepare = async (bridge: Caller) => {
      const { plugin, setup } = this;
      const { cwd } = plugin.context;
      await bridge.call('load', loadParameters(plugin, setup), { cwd });
      // It may add guards in response, so the old process's guards stay registered until it has.
      await this.announceSessions(bridge);
      isPrepared = true;
      publish();
    };
    return { connection, prepare };
  }
}
