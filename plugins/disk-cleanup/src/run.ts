import fs from 'node:fs';
import path from 'node:path';
import { fileError, withLock, type Cache, type Lock } from '@hermes/config';
import type { Environment, Logger } from '@hermes/plugin-api';
import { Guard } from './guard/guard';
import { compileProtect } from './guard/protect';
import { Roots } from './guard/roots';
import { AuditLog } from './state/audit-log';
import { Forgotten } from './state/forgotten';
import { stateFolder } from './state/layout';
import { Ledger } from './state/ledger';
import { Sessions } from './state/sessions';
import { mergeSettings, parseSettings, readConfiguredSettings, type Settings } from './state/settings';

/** What one cleaner keeps from call to call. */
export interface Engine {
  home: string;
  cwd: string;
  env: Environment;
  tempDirs: readonly string[];
  now: () => number;
  logger: Partial<Logger>;
  /** Settings given in code, which win over config.yaml. */
  overrides: unknown[];
  /** The stamp of this process, if sessions end with it. */
  host: string | null;
  configCache: Cache;
  /** The last of the callers in this process that wait for the lock. */
  queue: Promise<unknown>;
  /** Sessions whose note before a call could not be written. */
  unnoted: Set<string>;
}

export { stateFolder };

/** One call's view of the home: its roots, its state files and the lock on them. */
export class Run {
  readonly roots: Roots;
  readonly log: AuditLog;
  readonly sessions: Sessions;
  readonly warnings: string[] = [];
  readonly now: () => number;

  constructor(readonly engine: Engine) {
    this.now = engine.now;
    this.roots = new Roots(engine.home, engine.tempDirs, engine.env);
    this.log = new AuditLog(this.stateFile('cleanup.log'), engine.now, (message) =>
      this.warn(message),
    );
    this.sessions = new Sessions(this.stateFile('sessions'), engine.now);
  }

  stateFile(name: string): string {
    return path.join(stateFolder(this.roots.home), name);
  }

  warn(message: string): void {
    if (!this.warnings.includes(message)) this.warnings.push(message);
  }

  /** Read afresh each time, so that a new `protect` holds at once in a running host. */
  async settings(): Promise<Settings> {
    const { home, configCache, overrides } = this.engine;
    const configured = await readConfiguredSettings(home, configCache);
    configCache.save();
    return mergeSettings(configured, ...overrides.map((layer) => parseSettings(layer, 'options')));
  }

  ledger(): Ledger {
    return new Ledger(this.stateFile('tracked.json'), (message) => this.warn(message));
  }

  forgotten(): Forgotten {
    return new Forgotten(this.stateFile('forgotten.json'));
  }

  /** The guard with the user's own wishes. */
  async guard(
    { protect }: Pick<Settings, 'protect'>,
    forgotten = this.forgotten(),
  ): Promise<Guard> {
    const { env } = this.engine;
    return new Guard(this.roots, env, {
      protect: await compileProtect(protect, this.roots.home, env),
      forgotten,
    });
  }

  /** Runs `action` under the one cross-process lock. Callers in this process queue instead of polling. */
  locked<Result>(action: (lock: Lock) => Promise<Result>, signal?: AbortSignal): Promise<Result> {
    const result = this.engine.queue.then(() => {
      const folder = stateFolder(this.roots.home);
      try {
        fs.mkdirSync(folder, { recursive: true, mode: 0o700 });
      } catch (error) {
        throw fileError('create', folder, error);
      }
      return withLock(
        this.stateFile('tracked.json'),
        async (lock) => {
          await this.log.rotate();
          return action(lock).finally(() => this.log.flush());
        },
        { signal },
      );
    });
    this.engine.queue = result.then(
      () => undefined,
      () => undefined,
    );
    return result;
  }
}
