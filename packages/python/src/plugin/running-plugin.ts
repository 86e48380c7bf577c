import type { HookCall, PluginContext, PluginSetup, SessionPayload } from '@hermes/plugin-api';
import type { Launch } from '../process/bridge-process';
import { Connection, type CallOptions, type Services } from '../process/connection';
import { toError, type Failure } from '../process/failure';
import { Supervisor } from '../process/supervisor';
import { launchOf, loadParameters, type PythonPlugin, type Registered } from './python-plugin';
import { Sessions } from './sessions';

type Keywords = Record<string, unknown>;

/** A plugin's process, and what the host knows about it. */
export class RunningPlugin {
  readonly sessions = new Sessions();
  readonly process: Supervisor;
  readonly launch: Launch;
  /** What the bridge may ask of the host. Filled in before the process starts. */
  readonly services: Services = {};
  /** The plugin's other processes, which end when it is unloaded. */
  readonly others = new Set<{ stop(): Promise<void> }>();
  registered: readonly Registered[] = [];

  constructor(
    readonly plugin: PythonPlugin,
    readonly ctx: PluginContext,
    readonly setup: PluginSetup,
  ) {
    this.launch = launchOf(plugin, setup, ctx.log);
    this.process = new Supervisor({
      connect: () => new Connection(this.launch, this.services),
      prepare: async (connection, signal) => {
        await connection.call('load', loadParameters(plugin, setup), {
          cwd: plugin.host.cwd,
          signal,
        });
        // A process that replaces another has not heard of the sessions that are open.
        for (const { keywords, start } of this.has('on_session_start') ? this.sessions.all : []) {
          const event = { kind: 'hook', name: 'on_session_start', keywords };
          await connection.call('call_all', event, { cwd: start.cwd, signal });
        }
      },
    });
    ctx.onUnload(() => Promise.all([this.process, ...this.others].map((each) => each.stop())));
  }

  /** The deadline of each hook, if the user has given this plugin its own. */
  get timeoutMs(): number | undefined {
    const seconds = this.setup.entry.hook_timeout;
    return typeof seconds === 'number' && seconds > 0 ? seconds * 1000 : undefined;
  }

  /** Whether the plugin has a callback for this hook of the Python Hermes. */
  has(hook: string): boolean {
    return this.registered.some(({ kind, name }) => kind === 'hook' && name === hook);
  }

  /** Where a call for this event runs, and until when. */
  optionsFor(
    { cwd = this.plugin.host.cwd }: Pick<SessionPayload, 'cwd'>,
    { signal }: Partial<HookCall>,
  ): CallOptions {
    return { cwd, signal };
  }

  /** Calls each callback of a hook, and gives the results. One that raises is logged and skipped. */
  async fire(
    hook: string,
    payload: SessionPayload,
    call: HookCall,
    keywords: Keywords,
  ): Promise<unknown[]> {
    if (!this.has(hook)) return [];
    const all = { ...this.sessions.of(payload).keywords, ...keywords };
    return this.callAll('hook', hook, all, this.optionsFor(payload, call));
  }

  async callAll(
    kind: Registered['kind'],
    name: string,
    keywords: Keywords,
    options: CallOptions,
  ): Promise<unknown[]> {
    const outcomes = await this.process.call<{ result?: unknown; error?: Failure }[]>(
      'call_all',
      { kind, name, keywords },
      options,
    );
    return outcomes.map(({ result, error }) => {
      if (error)
        this.ctx.log.error(`${name} failed: ${toError(error, this.launch.interpreter).message}`);
      return result;
    });
  }
}
