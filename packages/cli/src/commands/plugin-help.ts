import { isHermesError } from '@hermes/plugin-api';
import { PluginManager } from '@hermes/plugin-discovery';
import { oneLine, print, printLine, printWarning, truncate } from '@hermes/terminal';
import { commandLine, type CliHost } from './host';

const LOAD_TIMEOUT_MS = 5000;
const NAME_COLUMNS = 24;
const LONGEST_DESCRIPTION = 110;

/** Ends the help with the enabled plugins' commands. Manifests need not list them, so the plugins load. */
export async function listPluginCommands(host: CliHost): Promise<void> {
  let plugins;
  try {
    plugins = new PluginManager({
      ...host,
      cache: true,
      providers: false,
      logger: {},
      timeouts: { load: LOAD_TIMEOUT_MS },
    });
    const { failed } = await plugins.load();
    print(plugins.commands.length > 0 ? "\nPlugins' commands:" : '\n');
    for (const { name, description } of plugins.commands) {
      const label = `  ${oneLine(name)}  `;
      const isLong = label.length > NAME_COLUMNS;
      if (isLong) print(label.trimEnd());
      const lead = (isLong ? '' : label).padEnd(NAME_COLUMNS);
      printLine(truncate(description, LONGEST_DESCRIPTION), lead);
    }
    if (plugins.commands.length === 0) {
      printLine(`Enabled plugins add commands. To choose some: ${commandLine(host, 'plugins')}`);
    }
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
