import path from 'node:path';
import { resolveHome } from '@hermes/config';
import { errorMessage, type Environment, type Logger } from '@hermes/plugin-api';
import { openCache, workingFolder, type Cache } from '@hermes/system';
import { Queue } from '../disk/queue';
import { Policy } from '../guard/policy';
import { defaultTempDirs, Roots } from '../guard/roots';
import type { ScratchPlace } from '../operations/scratch-folder';
import { mergeSettings, parseSettings, readConfiguredSettings } from '../state/settings';
import { Store } from '../state/store';
import type { CleanerOptions, Result } from './types';

/** Returns the cache for a home's parsed settings. Without one, they are cached in memory. */
export type SettingsCache = (home: string) => Cache;

type Action<Data> = (store: Store, policy: Policy) => Data;

/** One Hermes home. Each command and each event reads its state and settings again. */
export class Home {
  readonly home: string;
  readonly cwd: string;
  readonly env: Environment;
  readonly now: () => number;
  readonly logger: Partial<Logger>;
  readonly tempDirs: readonly string[];
  /** The settings given in code, which win over config.yaml. A later one wins. */
  readonly overrides: unknown[];
  readonly scratchIn: ScratchPlace;
  readonly hostsSessions: boolean;
  readonly ignoresConfigFile: boolean;
  readonly #cache: Cache;
  readonly #lockQueue = new Queue();

  constructor(options: CleanerOptions, settingsCache?: SettingsCache) {
    const { home, profile, cwd = '', env = process.env, now, logger, tempDirs, ...rest } = options;
    const { settings = {}, hostsSessions, scratchIn, ignoresConfigFile, ...direct } = rest;
    this.cwd = path.resolve(workingFolder(env), cwd);
    this.home = resolveHome({ home, profile, env, cwd: this.cwd });
    this.env = env;
    this.now = now ?? Date.now;
    this.logger = logger ?? {};
    this.tempDirs = (tempDirs ?? defaultTempDirs(env)).map((each) => path.resolve(this.cwd, each));
    this.scratchIn = scratchIn ?? 'temp';
    this.hostsSessions = hostsSessions ?? false;
    this.ignoresConfigFile = ignoresConfigFile ?? false;
    this.overrides = [settings, direct];
    this.#cache = settingsCache?.(this.home) ?? openCache();
  }

  roots(): Roots {
    return new Roots(this.home, this.tempDirs, this.env);
  }

  /** Runs a command, and adds its warnings to its data. */
  async command<Data>(action: Action<Promise<Data>>): Result<Data> {
    const [store, policy] = this.#open();
    const data = await action(store, policy).finally(() => store.log.flush());
    return { ...data, warnings: [...store.log.warnings] };
  }

  /** Handles an agent's event. Any fault, even a bug, goes to the logs and never to the agent. */
  async event<Data>(
    action: Action<Data>,
    signal?: AbortSignal,
  ): Promise<Awaited<Data> | undefined> {
    let log;
    try {
      const [store, policy] = this.#open(signal);
      log = store.log;
      return await action(store, policy);
    } catch (error) {
      if (log) log.warnings.add(errorMessage(error));
      else this.logger.warn?.(errorMessage(error));
      return undefined;
    } finally {
      for (const warning of log?.warnings ?? []) {
        log?.add(`WARN: ${warning}`);
        this.logger.warn?.(warning);
      }
      log?.flush();
    }
  }

  #open(signal?: AbortSignal): [Store, Policy] {
    const roots = this.roots();
    return [
      new Store(roots.home, this.now, this.#lockQueue, signal),
      new Policy(roots, this.env, () => this.#readSettings()),
    ];
  }

  async #readSettings() {
    const configured = this.ignoresConfigFile
      ? {}
      : await readConfiguredSettings(this.home, this.env, this.#cache);
    this.#cache.save();
    const overrides = this.overrides.map((layer) => parseSettings(layer, 'options'));
    return mergeSettings(configured, ...overrides);
  }
}
