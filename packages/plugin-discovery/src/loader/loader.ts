import { readEnvironment } from '@hermes/config';
import type { Environment, ProviderKind } from '@hermes/plugin-api';
import type { Registry, Timeouts } from '@hermes/plugin-runtime';
import { hasErrorCode } from '@hermes/system';
import { LoadError } from '../sources/errors';
import { toProblem } from '../sources/found-plugin';
import type { PluginConfig } from '../sources/options';
import type { Runtime } from './context';
import { toCodeFailure, toFailure, type FailedPlugin } from './failure';
import { fingerprintOf } from './fingerprint';
import { planAll } from './plan';
import type { Providers } from './providers';
import { dependencyFailed } from './requirements';
import { prepareSettings } from './settings';
import { pairWithRunning, type Slot } from './slots';
import { PluginStarter, type PluginVersion, type RunningPlugin } from './start-plugin';

export type { FailedPlugin };

/** A plugin that is running. */
export interface LoadedPlugin {
  name: string;
  version: string;
  source: string;
  path: string;
  /** The hooks that it has handlers for. */
  hooks: string[];
}

/** A plugin whose new version failed while the old one goes on is in both lists. */
export interface LoadResult {
  loaded: LoadedPlugin[];
  failed: FailedPlugin[];
}

/** Brings the running plugins into line with a config. One that is still enabled never just stops. */
export class Loader {
  #slots: Slot[] = [];
  /** By fingerprint, the versions that ran out of time. Trying one again would hold up every session. */
  readonly #timedOut = new Map<string, FailedPlugin>();
  readonly #starter: PluginStarter;

  constructor(
    private readonly runtime: Runtime,
    private readonly registry: Registry,
    timeouts: Timeouts,
  ) {
    this.#starter = new PluginStarter(runtime, registry, timeouts);
  }

  /** The chosen providers that are running. */
  get providers(): Partial<Providers> {
    const ofKind = (kind: ProviderKind) =>
      this.#slots.find(({ step }) => step.provider === kind)?.running?.provider;
    return { memory: ofKind('memory'), context_engine: ofKind('context_engine') } as Providers;
  }

  async apply(config: PluginConfig): Promise<LoadResult> {
    const { host: options, logger } = this.runtime;
    const { env, warnings } = readEnvironment(options.home, options.env);
    const steps = await planAll(config, this.runtime, env);
    if (steps.length > 0) for (const warning of warnings) logger.warn?.(warning);

    for (const [fingerprint, { name }] of this.#timedOut) {
      if (!steps.some(({ entry }) => entry.name === name)) this.#timedOut.delete(fingerprint);
    }

    const before = this.#slots.flatMap(({ running }) => running ?? []);
    const slots = pairWithRunning(steps, before, config.disabled ?? []);
    for (const slot of slots) await this.#prepare(slot, slots, config, env);
    this.#slots = slots;
    for (const running of before.reverse()) await this.#stopIfOutdated(running);
    for (const slot of slots) await this.#start(slot);
    this.#publish();

    return {
      loaded: slots.flatMap(({ step, running }) =>
        running && !running.isStandIn && !step.provider ? describe(running) : [],
      ),
      failed: slots.flatMap(({ failure }) => failure ?? []),
    };
  }

  /** Decides whether a new version is due. It is imported while the old one still runs. */
  async #prepare(slot: Slot, slots: Slot[], config: PluginConfig, env: Environment): Promise<void> {
    const { step, running } = slot;
    const { entry, problem, problemCode = 'plugin-error' } = step;
    let next;
    try {
      if (problem) return void (slot.failure = toFailure(entry, { problem, problemCode }));
      const { warnings, ...setup } = prepareSettings(entry, config, this.runtime.host, env);
      next = { step, setup, ...(await fingerprintOf(entry, setup)) };
      if (running) assertCodeRemains(running.version, next);
      const needsRestart = slots.some((other) => other.next && step.needs.includes(nameOf(other)));
      if (running && !running.isStandIn && isSame(running.version, next) && !needsRestart) return;
      for (const warning of warnings) this.runtime.logger.warn?.(`[${entry.name}] ${warning}`);
    } catch (error) {
      slot.failure = toFailure(entry, toProblem(error));
      return;
    }
    slot.failure = this.#timedOut.get(next.fingerprint);
    if (slot.failure) return;
    try {
      if (running) await this.#starter.import(next);
      slot.next = next;
    } catch (error) {
      this.#fail(slot, next, error);
    }
  }

  /**
   * A native plugin stops before its new version registers, as it may hold a port or a lock. One of
   * another format reads its code only as it registers, so it runs until that has succeeded.
   */
  async #stopIfOutdated(running: RunningPlugin): Promise<void> {
    const { version, instance } = running;
    const slot = this.#slots.find((each) => each.running === running);
    if (slot && (!slot.next || version.step.entry.foreign || running.isStandIn)) return;
    if (slot) {
      slot.stopped = { version, handlers: [...instance.handlers] };
      slot.running = undefined;
    }
    await instance.unload();
  }

  async #start(slot: Slot): Promise<void> {
    const { step, next, stopped } = slot;
    if (!next) return;
    const isRunning = (name: string) =>
      this.#slots.some(
        (other) => nameOf(other) === name && other.running && !other.running.isStandIn,
      );
    const unmet = step.needs.find((name) => !isRunning(name));
    try {
      if (unmet) slot.failure = toFailure(step.entry, dependencyFailed(unmet));
      else await this.#install(slot, await this.#starter.start(next));
    } catch (error) {
      this.#fail(slot, next, error);
    }
    if (!slot.failure || !stopped) return;
    try {
      await this.#install(slot, await this.#starter.start(stopped.version));
    } catch (error) {
      this.runtime.report(nameOf(slot), 'restart', error);
      await this.#install(slot, this.#starter.standIn(stopped.version, stopped.handlers));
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
    await previous?.instance.unload();
  }

  #publish(): void {
    this.registry.rebuild(this.#slots.flatMap(({ running }) => running?.instance ?? []));
  }

  #fail(slot: Slot, version: PluginVersion, error: unknown): void {
    slot.failure = toCodeFailure(slot.step.entry, error);
    if (hasErrorCode(error, 'timeout')) this.#timedOut.set(version.fingerprint, slot.failure);
  }
}

const nameOf = ({ step }: Slot) => step.entry.name;

/** While a plugin's code is missing, its folder may pass for one of skills, or of another format. */
function assertCodeRemains(old: PluginVersion, next: PluginVersion): void {
  const [before, after] = [old.step.entry, next.step.entry];
  const isChosen = old.setup.entry.format !== next.setup.entry.format;
  if (after.code !== undefined || after.path !== before.path || isChosen) return;
  if (before.code === undefined && before.format === after.format) return;
  const nextStep = 'Put it back, or turn the plugin off and on to load what is left.';
  throw new LoadError('no-code', `The code of ${after.path} has gone.`, nextStep);
}

function isSame(old: PluginVersion, next: PluginVersion): boolean {
  return old.fingerprint === next.fingerprint && old.step.entry.code === next.step.entry.code;
}

function describe({ version: { step }, instance }: RunningPlugin): LoadedPlugin {
  const { name, version, source, path } = step.entry;
  const hooks = [...new Set([...instance.handlers].map(({ hook }) => hook))];
  return { name, version, source, path, hooks };
}
