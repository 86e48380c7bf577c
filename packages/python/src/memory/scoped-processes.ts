import path from 'node:path';
import { makeFolder, sha256 } from '@hermes/system';
import { loadParameters } from '../plugin/python-plugin';
import type { RunningPlugin } from '../plugin/running-plugin';
import { Connection } from '../process/connection';
import { Supervisor } from '../process/supervisor';

const MAX_IDLE_PROCESSES = 8;

interface Scope {
  process: Supervisor;
  stop: () => Promise<void>;
  /** How many calls are in progress. */
  calls: number;
}

/**
 * A process of the provider for each scope. Providers may ignore `user_id` and keep one store in
 * the home, so each scope also gets a home of its own.
 */
export class ScopedProcesses {
  /** The settings that the provider saves in each home. */
  values: Record<string, unknown> = {};
  /** The least recently used comes first. */
  readonly #scopes = new Map<string, Scope>();

  constructor(private readonly running: RunningPlugin) {}

  async use<Result>(
    scope: string | undefined,
    action: (process: Supervisor) => Promise<Result>,
  ): Promise<Result> {
    if (scope === undefined) return action(this.running.process);
    const entry = this.#scopes.get(scope) ?? this.#create(scope);
    this.#scopes.delete(scope);
    this.#scopes.set(scope, entry);
    entry.calls++;
    try {
      return await action(entry.process);
    } finally {
      entry.calls--;
      this.#stopOldest();
    }
  }

  #create(user: string): Scope {
    const { running, values } = this;
    const { plugin, setup, launch, services, ctx } = running;
    const home = path.join(ctx.dataDir, 'scopes', sha256(user).slice(0, 32));
    const { code, info } = loadParameters(plugin, setup, home);
    const process = new Supervisor(() => {
      makeFolder(home);
      const env = { ...launch.env, HERMES_HOME: home };
      const connection = new Connection({ ...launch, env }, services);
      async function prepare(signal: AbortSignal) {
        const options = { cwd: plugin.context.cwd, signal };
        await connection.call('load', { code, info: { ...info, user } }, options);
        if (Object.keys(values).length === 0) return;
        await connection.call('call_memory', { action: 'save_settings', args: [values] }, options);
      }
      return { connection, prepare };
    });
    return { process, stop: running.stopAtUnload(process), calls: 0 };
  }

  #stopOldest(): void {
    const idle = [...this.#scopes].filter(([, { calls }]) => calls === 0);
    for (const [scope, { stop }] of idle.slice(0, -MAX_IDLE_PROCESSES)) {
      this.#scopes.delete(scope);
      void stop();
    }
  }
}
