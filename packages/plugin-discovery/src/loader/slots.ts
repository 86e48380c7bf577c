import path from 'node:path';
import type { Handler } from '@hermes/plugin-runtime';
import type { FailedPlugin } from './failure';
import type { LoadStep } from './requirements';
import type { PluginVersion, RunningPlugin } from './start-plugin';

/** One plugin or provider that the config asks for, during and after a load. */
export interface Slot {
  step: LoadStep;
  running?: RunningPlugin;
  /** The version to start. */
  next?: PluginVersion;
  /** The version that was stopped for `next`, and the handlers that it had. */
  stopped?: { version: PluginVersion; handlers: Handler[] };
  failure?: FailedPlugin;
}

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
