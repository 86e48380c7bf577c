// Matches the plugins that a load asks for with those that are running.
import path from 'node:path';
import type { Registrations } from '@hermes/plugin-runtime';
import { LoadError } from '../sources/errors';
import type { FailedPlugin } from './failure';
import type { LoadStep } from './requirements';
import type { PluginVersion, RunningPlugin } from './start-plugin';

/** One plugin or provider that the config asks for, during and after a load. */
export interface Slot {
  step: LoadStep;
  running?: RunningPlugin;
  /** The version to start. */
  next?: PluginVersion;
  /** The version that was stopped for `next`. */
  stopped?: PluginVersion;
  /** What its last running version guarded. */
  guarded?: string[];
  /** Blocks what it guards while no version of it runs. */
  standIn?: Registrations;
  failure?: FailedPlugin;
}

export const nameOf = ({ step }: Slot) => step.entry.name;
const codeOf = ({ step }: PluginVersion) => step.entry.definition?.code;

/**
 * Pairs each step with the plugin that is running for it. A broken or deleted manifest no longer
 * tells the plugin's name, so such a plugin is matched by its folder.
 */
export function pairWithRunning(
  steps: LoadStep[],
  all: RunningPlugin[],
  disabled: readonly string[],
): Slot[] {
  const names = new Set([...steps.map(({ entry }) => entry.name), ...disabled]);
  const renamed = all.filter(({ instance, version: { step } }) => {
    return !names.has(instance.name) && !step.entry.kind && step.entry.source !== 'entrypoint';
  });
  return steps.map((step) => {
    const { name, path: folder, status } = step.entry;
    const inSameFolder = ({ version }: RunningPlugin) => {
      const old = version.step.entry.path;
      return (
        old !== '' && (old === folder || (status === 'missing' && path.basename(old) === name))
      );
    };
    const running =
      all.find(({ instance }) => instance.name === name) ?? renamed.find(inSameFolder);
    return { step, running };
  });
}

/**
 * Fails the reload if the entry file is gone. Otherwise the folder would load as a plugin of only
 * skills, or in another format, and its guards would stop.
 */
export function assertCodeRemains(old: PluginVersion, next: PluginVersion): void {
  const [before, after] = [old.step.entry, next.step.entry];
  const userChangedFormat = old.setup.entry.format !== next.setup.entry.format;
  if (codeOf(next) !== undefined || after.path !== before.path || userChangedFormat) return;
  if (codeOf(old) === undefined && before.format === after.format) return;
  const nextStep = 'Put it back, or turn the plugin off and on to load what is left.';
  throw new LoadError('no-code', `The code of ${after.path} has gone.`, nextStep);
}

export function isSame(old: PluginVersion, next: PluginVersion): boolean {
  return old.fingerprint === next.fingerprint && codeOf(old) === codeOf(next);
}
