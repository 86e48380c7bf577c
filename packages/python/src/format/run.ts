import type { PluginContext, PluginSetup, SettingSpec } from '@hermes/plugin-api';
import { withTemporaryProcess } from '../inspect/temporary-process';
import { startMemoryProvider } from '../memory/memory-provider';
import { DESCRIBE_SETTINGS, toSettingSpecs, type ProviderField } from '../memory/provider-settings';
import type { Peers } from '../plugin/peers';
import type { PythonPlugin } from '../plugin/python-plugin';
import { RunningPlugin } from '../plugin/running-plugin';
import { startPlugin } from '../plugin/start-plugin';

// This module is imported lazily, so that a listing does not load the code that runs plugins.
export { checkPlugin } from '../inspect/check';
export { listParts } from '../inspect/parts';

/** Starts a plugin. For a memory provider, returns the provider. */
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
  return withTemporaryProcess(plugin, setup, async (bridge) => {
    await bridge.load();
    return toSettingSpecs(
      await bridge.call<ProviderField[]>('call_memory', DESCRIBE_SETTINGS),
      setup.env,
    );
  });
}
