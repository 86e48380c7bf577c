import type { PluginContext, PluginSetup, SettingSpec } from '@hermes/plugin-api';
import { withTrial } from '../inspect/trial';
import { startMemoryProvider } from '../memory/memory-provider';
import { DESCRIBE_SETTINGS, toSettingSpecs, type ProviderField } from '../memory/provider-settings';
import type { Peers } from '../plugin/peers';
import type { PythonPlugin } from '../plugin/python-plugin';
import { RunningPlugin } from '../plugin/running-plugin';
import { startPlugin } from '../plugin/start-plugin';

// All that needs Python is behind this module, so that a listing never loads it.
export { checkPlugin } from '../inspect/check';
export { listParts } from '../inspect/parts';

/** Starts a plugin. For a memory provider, gives the provider. */
export function register(
  plugin: PythonPlugin,
  ctx: PluginContext,
  setup: PluginSetup,
  peers: Peers,
): Promise<unknown> {
  const running = new RunningPlugin(plugin, ctx, setup);
  return plugin.isMemoryProvider
    ? startMemoryProvider(running, peers)
    : startPlugin(running, peers);
}

/** Asks a memory provider for its settings. */
export function describeSettings(
  plugin: PythonPlugin,
  setup: PluginSetup,
): Promise<Record<string, SettingSpec>> {
  return withTrial(plugin, setup, async (trial) => {
    await trial.load();
    return toSettingSpecs(
      await trial.call<ProviderField[]>('set_up_memory', DESCRIBE_SETTINGS),
      setup.env,
    );
  });
}
