import path from 'node:path';
import { quoteArgument } from '@hermes/plugin-api';
import {
  createPlugin,
  diagnosePlugins,
  inspectPlugin,
  installPlugin,
  removePlugin,
  updatePlugin,
  type Removed,
} from '@hermes/plugin-discovery/manage';
import { oneLine, paint, print, printJson, printMessage } from '../terminal/output';
import type { CliHost } from './host';

export async function info(host: CliHost, name: string, flags: { json?: boolean }): Promise<void> {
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
  host: CliHost,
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

export function create(host: CliHost, name: string): void {
  const folder = createPlugin(name, { links: host.authorPackages });
  print(`Created ${oneLine(folder)}. Next:

  cd ${quoteArgument(path.basename(folder))}
  npm test
  ${host.commandName} plugins install .
  ${host.commandName} plugins enable ${name}`);
}

export async function install(
  host: CliHost,
  origin: string,
  flags: { force?: boolean },
): Promise<void> {
  const installed = await installPlugin(origin, { ...host, force: flags.force });
  report(
    `Installed ${`${installed.name} ${installed.version}`.trim()} in ${installed.path}.`,
    installed,
  );
  printMessage(
    installed.enabled
      ? 'That name is enabled, so it runs from now on.'
      : `It is off. Turn it on with: ${host.commandName} plugins enable ${installed.name}`,
  );
}

export async function update(host: CliHost, name: string): Promise<void> {
  const updated = await updatePlugin(name, host);
  report(`Updated ${updated.name}${updated.version && ` to ${updated.version}`}.`, updated);
}

export async function remove(host: CliHost, name: string): Promise<void> {
  const removed = await removePlugin(name, host);
  report(`Removed ${removed.name} from ${path.dirname(removed.path)}.`, removed);
}

function report(result: string, { keptAt }: Removed): void {
  print(oneLine(result));
  if (keptAt)
    printMessage(oneLine(`The old files may be the only copy, so they are kept in ${keptAt}.`));
}
