import type { PluginSetup } from '@hermes/plugin-api';
import {
  launchOf,
  loadParameters,
  SILENT,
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
  const { home, cwd } = plugin.host;
  const launch = launchOf(plugin, setup, SILENT);
  let registered: Registered[] = [];
  const connection = new Connection(launch, {
    ...settingsServices(home, setup),
    hasPlugin: () => false,
    emit: () => 0,
    registered: ({ items }: { items: Registered[] }) => (registered = items),
  });
  const options = { cwd, signal: AbortSignal.timeout(TRIAL_MS) };
  try {
    return await ask({
      interpreter: launch.interpreter,
      call: <Answer>(method: string, params: object) =>
        connection.call(method, params, options) as Promise<Answer>,
      load: () =>
        connection.call('load', loadParameters(plugin, setup), options).then(() => registered),
    });
  } finally {
    await connection.stop();
  }
}
