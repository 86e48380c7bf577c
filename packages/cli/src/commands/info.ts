import { inspectPlugin } from '@hermes/plugin-discovery/manage';
import { paint, printJson, printLine } from '@hermes/terminal';
import type { CliHost } from './host';
import { describeNotRunning, describeRunning } from './parts';

const LABEL_WIDTH = 10;

export async function showInfo(
  host: CliHost,
  name: string,
  flags: { json?: boolean },
): Promise<void> {
  const plugin = await inspectPlugin(name, host);
  if (flags.json) {
    printJson(plugin);
    return;
  }

  const { manifest } = plugin;
  const requirements = [...manifest.requiresPlugins, ...manifest.requiresEnv];
  const fields: Record<string, (string | undefined)[]> = {
    Name: [plugin.name],
    Version: [plugin.version],
    About: [plugin.description],
    Author: [manifest.author],
    Format: [plugin.format],
    Status: [`${plugin.status}. ${plugin.reason}`],
    Problem: [plugin.problem],
    Source: [plugin.source],
    Path: [plugin.path],
    Origin: [plugin.origin],
    Commit: [plugin.commit],
    Replaces: plugin.overrides.map((copy) => `${copy.source} ${copy.version} in ${copy.path}`),
    Hooks: [manifest.providesHooks.join(', ')],
    Tools: [manifest.providesTools.join(', ')],
    Commands: [manifest.providesCommands.map((command) => `/${command}`).join(', ')],
    Requires: [requirements.map((need) => need.name).join(', ')],
    Settings: Object.entries(plugin.settings).map(
      ([key, value]) => `${key}: ${JSON.stringify(value)}`,
    ),
    Runs: describeRunning(plugin.parts),
    'Not run': describeNotRunning(plugin.parts),
  };
  for (const [label, values] of Object.entries(fields)) {
    values.forEach((value, index) => {
      if (value) printLine(value, paint('bold', (index === 0 ? label : '').padEnd(LABEL_WIDTH)));
    });
  }
}
