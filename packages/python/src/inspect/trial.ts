import type { PluginSetup } from '@hermes/plugin-api';
import { withDeadline } from '@hermes/system';
import {
  launchOf,
  loadParameters,
  type PythonPlugin,
  type Registered,
} from '../plugin/python-plugin';
import { settingsServices } from '../plugin/settings';
import { Connection } from '../process/connection';

const TRIAL_MS = 30_000;

/** A short-lived process, for questions about a plugin. */
export interface Trial {
  interpreter: string;
  /** Calls a method of the bridge's `Plugin`. */
  call<Result>(method: string, params: object): Promise<Result>;
  /** Runs the plugin's code, and gives what it registers. */
  load(): Promise<Registered[]>;
}

/** Starts the bridge, which runs none of the plugin until `load`, and ends it afterwards. */
export async function withTrial<Result>(
  plugin: PythonPlugin,
  setup: PluginSetup,
  ask: (trial: Trial) => Promise<Result>,
): Promise<Result> {
  const { home, cwd } = plugin.context;
  const launch = launchOf(plugin, setup);
  let registered: Registered[] = [];
  const connection = new Connection(launch, {
    ...settingsServices(home, setup),
    hasPlugin: () => false,
    emit: () => 0,
    registered: ({ items }: { items: Registered[] }) => (registered = items),
  });
  const call = <Value>(method: string, params: object) =>
    withDeadline(
      TRIAL_MS,
      (signal) => connection.call(method, params, { cwd, signal }) as Promise<Value>,
    );
  try {
    return await ask({
      interpreter: launch.interpreter,
      call,
      load: () => call('load', loadParameters(plugin, setup)).then(() => registered),
    });
  } finally {
    await connection.stop();
  }
}
