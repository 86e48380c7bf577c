import { createExtension, type Manager, type PiOptions } from '@hermes/adapters/pi';
import { PluginManager, type ManagerOptions } from './manager/manager';

/**
 * A pi extension that runs the plugins. Given options, it makes a manager for each of pi's sessions
 * and closes it afterwards, so `/reload` reloads the plugins too. A manager that you pass stays open.
 */
export function pluginExtension(
  source: Manager | ManagerOptions = {},
  options?: PiOptions,
): ReturnType<typeof createExtension> {
  return createExtension(
    'startSession' in source ? source : () => new PluginManager(source),
    options,
  );
}
