import { readEnvironment } from '@hermes/config';
import type { Environment, ProviderKind } from '@hermes/plugin-api';
import { commandKey, guardedHooks } from '@hermes/plugin-runtime';
import type { Cache } from '@hermes/system';
import { buildCatalog, namesToLoad, type CatalogEntry } from '../catalog/catalog';
import { openParseCache, readPluginConfig } from '../catalog/plugin-config';
import { projectNotice } from '../catalog/project-notice';
import { toProblem } from '../sources/found-plugin';
import { isSafeMode, type PluginConfig } from '../sources/options';
import { trustedProjects } from '../sources/projects';
import { PROVIDER_KIND_NAMES, PROVIDER_KINDS } from '../sources/provider-kinds';
import { toCodeFailure, toFailure, type FailedPlugin } from './failure';
import { fingerprintOf } from './fingerprint';
import type { Providers } from './isolate-provider';
import { dependencyFailed, notChosen, planAll, type LoadStep } from './requirements';
import { prepareSettings } from './settings';
import { assertCodeRemains, isSame, nameOf, pairWithRunning, type Slot } from './slots';
import { standInFor } from './stand-in';
import { importVersion, startVersion, type LoadContext, type RunningPlugin } from './start-plugin';

/** A plugin that is running. */
export interface LoadedPlugin {
  name: string;
  version: string;
  source: string;
  path: string;
  /** The hooks that it has handlers for. */
  hooks: string[];
}

/** A plugin whose new version failed while the old one keeps running is in both lists. */
export interface LoadResult {
  loaded: LoadedPlugin[];
  failed: FailedPlugin[];
}

/** Starts, replaces and stops plugins to match the config. A failed reload stops no enabled plugin. */
export class Loader {
  #slots: Slot[] = [];
  #config: PluginConfig = {};
  #notice: string | undefined;
  readonly #cache: Cache;

  constructor(private readonly context: LoadContext) {
    this.#cache = openParseCache(context.options, 'plugin-load');
  }

  /** The chosen provider of a kind, if it is running. */
  provider<Kind extends ProviderKind>(kind: Kind): Providers[Kind] | undefined {
    const slot = this.#slots.find(({ step }) => step.entry.kind === kind);
    return slot?.running?.provider as Providers[Kind] | undefined;
  }

  /** Loads what the config enables now. In safe mode that is nothing. */
  async load(): Promise<LoadResult> {
    const { options, logger } = this.context;
    if (isSafeMode(options)) return this.#apply({});
    const config = await readPluginConfig(options, this.#cache);
    const notice = await projectNotice(options);
    if (notice && notice !== this.#notice) logger.warn(notice);
    this.#notice = notice;
    // An editor that saves a file empties it first, and that must not turn the guards off.
    if (config.enabled || config.disabled || !this.#config.enabled?.length)
      return this.#apply(config);
    logger.warn(
      'The config lists no plugins now, so the old ones go on. To stop them, disable them.',
    );
    const old = this.#config;
    const { memoryProvider = old.memoryProvider, contextEngine = old.contextEngine } = config;
    return this.#apply({ ...old, memoryProvider, contextEngine });
  }

  /** Unloads every plugin at once, the last one first. */
  async unload(): Promise<void> {
    const slots = this.#slots;
    [this.#slots, this.#config] = [[], {}];
    for (const { running } of slots.reverse()) await running?.instance.unload();
    this.#publish();
  }

  async #apply(configured: PluginConfig): Promise<LoadResult> {
    const { options, logger } = this.context;
    const config = withEnabled(configured, isSafeMode(options) ? [] : (options.given ?? []));
    const { env, warnings } = readEnvironment(options.home, options.env);
    const steps = await this.#plan(config, env);
    this.#cache.save();
    if (steps.length > 0) for (const warning of warnings) logger.warn(warning);

    this.#config = configured;

    const before = this.#slots.flatMap(({ running }) => running ?? []);
    const slots = pairWithRunning(steps, before, config.disabled ?? []);
    for (const slot of slots) await this.#prepare(slot, slots, config, env);
    for (const slot of slots) slot.guarded = this.#guardedBy(slot);
    this.#slots = slots;
    for (const running of before.reverse()) await this.#stopIfOutdated(running);
    for (const slot of slots) await this.#start(slot);
    for (const slot of slots) {
      if (slot.running || !slot.failure) continue;
      const { hooks } = this.context.registry;
      slot.standIn = await standInFor(slot.step.entry, slot.failure, slot.guarded, config, hooks);
    }
    this.#publish();

    return {
      loaded: slots.flatMap(({ step, running }) =>
        running && !step.entry.kind ? describe(running) : [],
      ),
      failed: slots.flatMap(({ failure }) => failure ?? []),
    };
  }

  async #plan(config: PluginConfig, env: Environment): Promise<LoadStep[]> {
    const { options, logger } = this.context;
    const { enabled = [] } = config;
    const kinds = PROVIDER_KIND_NAMES.filter(
      (kind) => options.providers !== false && config[PROVIDER_KINDS[kind].option],
    );
    if (isSafeMode(options)) return [];
    if (enabled.length + kinds.length + trustedProjects(options).length === 0) return [];

    const catalog = await buildCatalog(options, config, kinds, this.#cache);
    const turnedOn = catalog.plugins.filter(({ status }) => status === 'enabled');
    const only = ownerOfCommand(turnedOn, options.onlyForCommand);
    for (const entry of only ? [] : turnedOn) {
      const warning = notChosen(entry, config, options);
      if (warning) logger.warn(`[${entry.name}] ${warning}`);
    }
    const steps = await planAll(
      catalog,
      only ? [only.name] : namesToLoad(catalog.plugins, config),
      env,
    );
    const leftOut = new Set(
      steps.flatMap(({ entry }) => (options.leaveOut?.(entry) ? entry.name : [])),
    );
    return steps
      .filter(({ entry }) => !leftOut.has(entry.name))
      .map((step) => ({ ...step, needs: step.needs.filter((name) => !leftOut.has(name)) }));
  }

  /** Decides whether a new version is needed. It is imported while the old one still runs. */
  async #prepare(slot: Slot, slots: Slot[], config: PluginConfig, env: Environment): Promise<void> {
    const { step, running } = slot;
    const { entry, unmet } = step;
    if (unmet) {
      slot.failure = toFailure(entry, unmet);
      return;
    }
    let next;
    try {
      const { warnings, ...setup } = prepareSettings(entry, config, this.context.options, env);
      this.context.secrets.add(setup.secrets);
      next = { step, setup, ...(await fingerprintOf(entry, setup)) };
      if (running) assertCodeRemains(running.version, next);
      const needsRestart = slots.some((other) => other.next && step.needs.includes(nameOf(other)));
      if (running && isSame(running.version, next) && !needsRestart) return;
      for (const warning of warnings) this.context.logger.warn(`[${entry.name}] ${warning}`);
    } catch (error) {
      slot.failure = toFailure(entry, toProblem(error));
      return;
    }
    try {
      if (running) await importVersion(next, this.context);
      slot.next = next;
    } catch (error) {
      slot.failure = toCodeFailure(entry, error);
    }
  }

  /**
   * A plugin stops before its new version registers, because it may hold a port or a lock. But one
   * without `importCode` could not be restarted from memory, so it runs until the new one is ready.
   */
  async #stopIfOutdated(running: RunningPlugin): Promise<void> {
    const { version, instance } = running;
    const slot = this.#slots.find((each) => each.running === running);
    const canRestart = version.step.entry.definition?.importCode !== undefined;
    if (slot && !(slot.next && canRestart)) return;
    await instance.finishRunning();
    if (slot) [slot.stopped, slot.running] = [version, undefined];
    await instance.unload();
  }

  async #start(slot: Slot): Promise<void> {
    const { step, next, stopped } = slot;
    if (!next) return;
    const isRunning = (name: string) =>
      this.#slots.some((other) => nameOf(other) === name && other.running);
    const absent = step.needs.find((name) => !isRunning(name));
    try {
      if (absent) slot.failure = toFailure(step.entry, dependencyFailed(absent));
      else await this.#install(slot, await startVersion(next, this.context));
    } catch (error) {
      slot.failure = toCodeFailure(step.entry, error);
    }
    if (!slot.failure || !stopped) return;
    try {
      await this.#install(slot, await startVersion(stopped, this.context));
    } catch (error) {
      this.context.report(nameOf(slot), 'restart', error);
    }
  }

  /** Puts a plugin in effect. If one of its names is taken, throws and leaves the slot as it was. */
  async #install(slot: Slot, started: RunningPlugin): Promise<void> {
    const previous = slot.running;
    slot.running = started;
    try {
      this.#publish();
    } catch (error) {
      slot.running = previous;
      await started.instance.unload();
      throw error;
    }
    started.instance.activate();
    await previous?.instance.finishRunning();
    await previous?.instance.unload();
  }

  #publish(): void {
    const plugins = this.#slots.flatMap(
      ({ running, standIn }) => running?.instance ?? standIn ?? [],
    );
    this.context.registry.rebuild(plugins);
  }

  #guardedBy(slot: Slot): string[] | undefined {
    if (slot.running) return guardedHooks(slot.running.instance.handlers);
    return this.#slots.find((old) => nameOf(old) === nameOf(slot))?.guarded;
  }
}

function withEnabled(config: PluginConfig, names: readonly string[]): PluginConfig {
  const { enabled = [], disabled = [] } = config;
  return {
    ...config,
    enabled: [...names, ...enabled.filter((name) => !names.includes(name))],
    disabled: disabled.filter((name) => !names.includes(name)),
  };
}

/** The plugin whose manifest declares a command, if there is exactly one. */
function ownerOfCommand(plugins: CatalogEntry[], command?: string): CatalogEntry | undefined {
  if (command === undefined) return undefined;
  const owners = plugins.filter(({ manifest }) =>
    manifest.providesCommands.some((name) => commandKey(name) === commandKey(command)),
  );
  return owners.length === 1 ? owners[0] : undefined;
}

function describe({ version: { step }, instance }: RunningPlugin): LoadedPlugin {
  const { name, version, source, path } = step.entry;
  const hooks = [...new Set([...instance.handlers].map(({ hook }) => hook))];
  return { name, version, source, path, hooks };
}
