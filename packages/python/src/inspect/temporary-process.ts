import type { Environment, PluginSetup } from '@hermes/plugin-api';
import { withDeadline } from '@hermes/system';
import {
  launchOptions,
  loadParameters,
  type PythonPlugin,
  type Registered,
} from '../plugin/python-plugin';
import { settingsServices } from '../plugin/settings';
import { Connection } from '../process/connection';

const CALL_MS = 30_000;

/** A short-lived process, for inspecting a plugin. */
interface TemporaryProcess {
  interpreter: string;
  /** Calls a method of the bridge's `Plugin`. */
  call<Result>(method: string, params: object): Promise<Result>;
  /** Runs the plugin's code, and returns what it registers. */
  load(): Promise<Registered[]>;
}

/**
 * Starts the bridge, which runs none of the plugin until `load`, and ends it afterwards. `elsewhere`
 * gives it another home and environment.
 */
export async function withTemporaryProcess<Result>(
  plugin: PythonPlugin,
  setup: PluginSetup,
  inspect: (bridge: TemporaryProcess) => Promise<Result>,
  elsewhere?: { home: string; env: Environment },
): Promise<Result> {
  const { home, cwd } = { ...plugin.context, ...elsewhere };
  const launch = launchOptions(plugin, setup);
  launch.env = { ...(elsewhere?.env ?? launch.env), HERMES_HOME: home };
  let registered: Registered[] = [];
  const connection = new Connection(launch, {
    ...settingsServices(home, setup),
    hasPlugin: () => false,
    emit: () => 0,
    registered: ({ items }: { items: Registered[] }) => (registered = items),
  });
  const call = <Value>(method: string, params: object) =>
    withDeadline(CALL_MS, (signal) => connection.call<Value>(method, params, { cwd, signal }));
  try {
    return await inspect({
      interpreter: launch.interpreter,
      call,
      load: () => call('load', loadParameters(plugin, setup)).then(() => registered),
    });
  } finally {
    await connection.stop();
  }
}
