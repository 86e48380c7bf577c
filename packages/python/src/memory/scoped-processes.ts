import path from 'node:path';
import { makeFolder, sha256 } from '@hermes/config';
import { loadParameters } from '../plugin/python-plugin';
import type { RunningPlugin } from '../plugin/running-plugin';
import { Connection } from '../process/connection';
import { Supervisor } from '../process/supervisor';

const MAX_IDLE_PROCESSES = 8;

/**
 * A process of the provider for each scope. Providers may ignore `user_id` and keep one store in
 * the home, so each scope also gets a home of its own.
 */
export class ScopedProcesses {
  /** The one that was used longest ago comes first. */
  readonly #scopes = new Map<string, { process: Supervisor; calls: number }>();

  constructor(private readonly running: RunningPlugin) {}

  async use<Result>(
    scope: string | undefined,
    action: (process: Supervisor) => Promise<Result>,
  ): Promise<Result> {
    if (scope === undefined) return action(this.running.process);
    const entry = this.#scopes.get(scope) ?? { process: this.#create(scope), calls: 0 };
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

  #create(user: string): Supervisor {
    const { plugin, setup, launch, services, ctx, others } = this.running;
    const home = path.join(ctx.dataDir, 'scopes', sha256(user).slice(0, 32));
    makeFolder(home);
    const { code, about } = loadParameters(plugin, setup, home);
    const scoped = { ...launch, env: { ...launch.env, HERMES_HOME: home } };
    const supervisor = new Supervisor({
      connect: () => new Connection(scoped, { ...services, registered: () => undefined }),
      async prepare(connection, signal) {
        await connection.call(
          'load',
          { code, about: { ...about, user } },
          { cwd: plugin.host.cwd, signal },
        );
      },
    });
    others.add(supervisor);
    return supervisor;
  }

  #stopOldest(): void {
    const idle = [...this.#scopes].filter(([, { calls }]) => calls === 0);
    for (const [scope, { process }] of idle.slice(0, -MAX_IDLE_PROCESSES)) {
      this.#scopes.delete(scope);
      void process.stop().then(() => this.running.others.delete(process));
    }
  }
}
