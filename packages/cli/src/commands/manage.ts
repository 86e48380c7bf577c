import path from 'node:path';
import { quoteArgument } from '@hermes/plugin-api';
import type { DiscoveryOptions } from '@hermes/plugin-discovery';
import {
  createPlugin,
  diagnosePlugins,
  inspectPlugin,
  installPlugin,
  removePlugin,
  updatePlugin,
  type Removed,
} from '@hermes/plugin-discovery/manage';
import { authorPackages } from '../host';
import { oneLine, paint, print, printJson, tell } from '../terminal/output';

export async function info(
  host: DiscoveryOptions,
  name: string,
  flags: { json?: boolean },
): Promise<void> {
  const { code, ...plugin } = await inspectPlugin(name, host);
  if (flags.json) {
    printJson(plugin);
    return;
  }
  const { manifest } = plugin;
  const fields: Record<string, (string | undefined)[]> = {
    Name: [plugin.name],
    Version: [plugin.version],
    About: [plugin.description],
    Author: [manifest.author],
    Status: [`${plugin.status}. ${plugin.reason}`],
    Problem: [plugin.problem],
    Source: [plugin.source],
    Path: [plugin.path],
    Replaces: plugin.overrides.map((copy) => `${copy.source} ${copy.version} in ${copy.path}`),
    Hooks: [manifest.providesHooks.join(', ')],
    Tools: [manifest.providesTools.join(', ')],
    Commands: [manifest.providesCommands.map((command) => `/${command}`).join(', ')],
    Requires: [
      [...manifest.requiresPlugins, ...manifest.requiresEnv].map((need) => need.name).join(', '),
    ],
    Settings: Object.entries(plugin.settings).map(
      ([key, value]) => `${key}: ${JSON.stringify(value)}`,
    ),
  };
  for (const [label, values] of Object.entries(fields)) {
    values.forEach((value, index) => {
      if (value) print(paint('bold', (index === 0 ? label : '').padEnd(10)) + oneLine(value));
    });
  }
}

export async function doctor(
  host: DiscoveryOptions,
  only: string | undefined,
  flags: { json?: boolean; timeout: number },
): Promise<number> {
  const diagnoses = await diagnosePlugins({ ...host, name: only, timeoutMs: flags.timeout * 1000 });
  if (flags.json) printJson(diagnoses);
  else if (diagnoses.length === 0) print('No plugin is enabled.');
  for (const { name, faults, notes } of flags.json ? [] : diagnoses) {
    print(
      `${faults.length > 0 ? paint('red', 'fault') : paint('green', 'ok   ')}  ${oneLine(name)}`,
    );
    for (const line of [...faults, ...notes.map((note) => `Note: ${note}`)])
      print(`       ${oneLine(line)}`);
  }
  return diagnoses.some(({ faults }) => faults.length > 0) ? 1 : 0;
}

export function create(name: string): void {
  const folder = createPlugin(name, { links: authorPackages() });
  print(`Created ${oneLine(folder)}. Next:

  cd ${quoteArgument(path.basename(folder))}
  npm test
  hermes plugins install .
  hermes plugins enable ${name}`);
}

export async function install(
  host: DiscoveryOptions,
  origin: string,
  flags: { force?: boolean },
): Promise<void> {
  const installed = await installPlugin(origin, { ...host, force: flags.force });
  report(
    `Installed ${`${installed.name} ${installed.version}`.trim()} in ${installed.path}.`,
    installed,
  );
  tell(
    installed.enabled
      ? 'That name is enabled, so it runs from now on.'
      : `It is off. Turn it on with: hermes plugins enable ${installed.name}`,
  );
}

export async function update(host: DiscoveryOptions, name: string): Promise<void> {
  const updated = await updatePlugin(name, host);
  report(`Updated ${updated.name}${updated.version && ` to ${updated.version}`}.`, updated);
}

export async function remove(host: DiscoveryOptions, name: string): Promise<void> {
  const removed = await removePlugin(name, host);
  report(`Removed ${removed.name} from ${path.dirname(removed.path)}.`, removed);
}

function report(result: string, { keptAt }: Removed): void {
  print(oneLine(result));
  if (keptAt)
    tell(
      oneLine(
        `The old files may be the only copy of someone's work, so they are kept in ${keptAt}.`,
      ),
    );
}
