import { isHermesError } from '@hermes/plugin-api';
import { PluginManager } from '@hermes/plugin-discovery';
import { print, printLine, printWarning } from '../terminal/output';
import { renderTable } from '../terminal/table';
import { commandLine, type CliHost } from './host';

const LOAD_TIMEOUT_MS = 5000;

/** Ends the help with the enabled plugins' commands. Manifests need not list them, so the plugins load. */
export async function listPluginCommands(host: CliHost): Promise<void> {
  let plugins;
  try {
    plugins = new PluginManager({
      ...host,
      cache: true,
      providers: false,
      timeouts: { load: LOAD_TIMEOUT_MS },
    });
    const { failed } = await plugins.load();
    const rows = plugins.commands.map(({ name, description }) => ({
      cells: [`  ${name}`, description],
    }));
    print('\n');
    if (rows.length > 0) print(renderTable(["Plugins' commands:", ''], rows, 1));
    else
      printLine(
        `An enabled plugin's commands run in the same way. To choose plugins: ${commandLine(host, 'plugins')}`,
      );
    if (failed.length > 0) {
      printWarning(
        `${failed.map(({ name }) => name).join(', ')} did not load. Run: ${commandLine(host, 'plugins', 'doctor')}`,
      );
    }
  } catch (error) {
    // Help is most needed when the config is broken.
    if (!isHermesError(error)) throw error;
    printWarning(error.message);
  }
  await plugins?.close();
}
