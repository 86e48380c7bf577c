import fs from 'node:fs';
import path from 'node:path';
import { readEnvironment } from '@hermes/config';
import { isVisitorScope } from '@hermes/plugin-api';
import { ExpiringFolder, makeFolder, sha256 } from '@hermes/system';
import { loadParameters, positiveSetting, type Registered } from '../plugin/python-plugin';
import type { RunningPlugin } from '../plugin/running-plugin';
import { settingsServices } from '../plugin/settings';
import { Connection, type Caller, type CallOptions } from '../process/connection';
import { Supervisor } from '../process/supervisor';
import { saveSettings } from './save-settings';

const MAX_PROCESSES = 32;
const IDLE_MS = 600_000;

interface Scope {
  process: Supervisor;
  /** Settles when the process may start. */
  ready: Promise<unknown>;
  stop: () => Promise<void>;
  /** How many calls are in progress. */
  calls: number;
  idleTimer?: NodeJS.Timeout;
}

/**
 * A process of the provider for each user. Providers may ignore `user_id` and keep one store in the
 * home, so each user also gets a home of their own.
 */
export class ScopedProcesses {
  /** The settings that the provider saves in each home. */
  values: Record<string, unknown> = {};
  /** The least recently used comes first. */
  readonly #scopes = new Map<string, Scope>();
  /** The processes that are still shutting down, by user. */
  readonly #stopping = new Map<string, Promise<unknown>>();
  readonly #waiting: (() => void)[] = [];
  readonly #limit: number;
  /** Has a folder for each visitor, with their home and the checksum of its settings. */
  readonly #visitors: ExpiringFolder;

  constructor(private readonly running: RunningPlugin) {
    this.#limit = positiveSetting(running.setup, 'max_processes', 'a number') ?? MAX_PROCESSES;
    this.#visitors = new ExpiringFolder(path.join(running.ctx.dataDir, 'visitors'));
    running.ctx.onUnload(() => this.#visitors.sweep());
  }

  /** Runs `action` with the user's process. While all processes are busy, a new user waits. */
  async use<Result>(
    user: string | undefined,
    action: (process: Supervisor) => Promise<Result>,
    { untimed }: CallOptions = {},
  ): Promise<Result> {
    if (user === undefined) return action(this.running.process);
    const acquiring = this.#acquire(user);
    const scope = await (untimed?.(acquiring) ?? acquiring);
    try {
      return await action(scope.process);
    } finally {
      this.#release(user, scope);
    }
  }

  /** Makes each call in the user's process. */
  callerFor(user: string | undefined): Caller {
    return {
      call: (method, params, options) =>
        this.use(user, (process) => process.call(method, params, options), options),
    };
  }

  /** Stops the user's process, and deletes their home. Their next call waits for that. */
  async erase(user: string): Promise<void> {
    const [scope, home] = [this.#scopes.get(user), this.#homeOf(user)];
    const earlier = [this.#stopping.get(user), scope?.ready, scope && this.#stop(user, scope)];
    const erasing = Promise.allSettled(earlier.filter((step) => step !== undefined)).then(
      async () => {
        await fs.promises.rm(`${home}.sha256`, { force: true });
        await fs.promises.rm(isVisitorScope(user) ? path.dirname(home) : home, {
          recursive: true,
          force: true,
        });
      },
    );
    await this.#whileStopping(user, erasing);
  }

  #homeOf(user: string): string {
    if (isVisitorScope(user)) return path.join(this.#visitors.use(user), 'home');
    return path.join(this.running.ctx.dataDir, 'scopes', sha256(user).slice(0, 32));
  }

  async #acquire(user: string): Promise<Scope> {
    let scope;
    while (!(scope = this.#scopes.get(user) ?? this.#createIfRoom(user))) {
      await new Promise<void>((resolve) => this.#waiting.push(resolve));
    }
    this.#scopes.delete(user);
    this.#scopes.set(user, scope);
    scope.calls++;
    clearTimeout(scope.idleTimer);
    try {
      await scope.ready;
      return scope;
    } catch (error) {
      // The user's next call tries again.
      void this.#stop(user, scope);
      this.#release(user, scope);
      throw error;
    }
  }

  #release(user: string, scope: Scope): void {
    if (--scope.calls > 0) return;
    scope.idleTimer = setTimeout(() => void this.#stop(user, scope), IDLE_MS).unref();
    for (const wake of this.#waiting.splice(0)) wake();
  }

  #createIfRoom(user: string): Scope | undefined {
    if (this.#scopes.size < this.#limit) return this.#create(user);
    const idle = [...this.#scopes].find(([, { calls }]) => calls === 0);
    return idle && this.#create(user, this.#stop(...idle));
  }

  #create(user: string, roomMade?: Promise<void>): Scope {
    const { running, values } = this;
    const home = this.#homeOf(user);
    const process = new Supervisor(() => startFor(running, user, home));
    const ready = Promise.all([roomMade, this.#stopping.get(user)]).then(() => {
      makeFolder(home);
      return saveSettings(running, values, { home, record: home });
    });
    return { process, ready, stop: running.stopAtUnload(process), calls: 0 };
  }

  async #stop(user: string, scope: Scope): Promise<void> {
    if (this.#scopes.get(user) !== scope) return;
    clearTimeout(scope.idleTimer);
    this.#scopes.delete(user);
    await this.#whileStopping(user, scope.stop());
  }

  async #whileStopping(user: string, work: Promise<void>): Promise<void> {
    const stopping = Promise.allSettled([work]);
    this.#stopping.set(user, stopping);
    await stopping;
    if (this.#stopping.get(user) === stopping) this.#stopping.delete(user);
    await work;
  }
}

function startFor(running: RunningPlugin, user: string, home: string) {
  const { plugin, setup, launch, services, ctx, userTools } = running;
  const env = { ...readEnvironment(home, launch.env).env, HERMES_HOME: home };
  const connection = new Connection(
    { ...launch, env },
    {
      ...services,
      ...settingsServices(home, setup, ctx.home),
      // All that this process emits is this user's, also outside any call.
      emit: (message) => services.emit?.(message, { user }),
      registered({ items }: { items: Registered[] }) {
        const added = items.filter(
          ({ kind, name }) => kind === 'memoryTool' && !userTools.has(name),
        );
        for (const item of added) userTools.set(item.name, item);
        if (added.length > 0) running.onRegistered?.();
      },
    },
  );
  const { code, info } = loadParameters(plugin, setup, home);
  const prepare = async (bridge: Caller) => {
    await bridge.call('load', { code, info: { ...info, user } }, { cwd: plugin.context.cwd });
    await running.announceSessions(bridge, user);
  };
  return { connection, prepare };
}
