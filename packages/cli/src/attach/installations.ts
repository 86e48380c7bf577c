// Our plugin for each agent, in `<home>/attach/<agent>/`.
import fs from 'node:fs';
import path from 'node:path';
import {
  AGENT_PLUGINS,
  PluginInstallation,
  type AgentContext,
  type AgentPlugin,
  type Files,
} from '@hermes/agents';
import { hookArgv, hookCommand, HOOK_TIMEOUT_MS, type RuntimeState } from '@hermes/attach';
import { attachFolder } from '../host/folder';
import { commandOf } from '../host/command';
import { SESSION_TOOL } from '../host/requests';
import { installRuntime, runArgv } from '../host/runtime';
import type { ModuleSettings } from '../modules/settings';
import { CLI_FOLDER } from '../packages';

export function installationOf(plugin: AgentPlugin, context: AgentContext): PluginInstallation {
  const folder = path.join(attachFolder(context.home), plugin.agent.name);
  return new PluginInstallation(plugin, folder, context);
}

/** Those of the agents that the user has attached to this home. */
export function attachedInstallations(context: AgentContext): PluginInstallation[] {
  return [...AGENT_PLUGINS.values()]
    .map((plugin) => installationOf(plugin, context))
    .filter(({ exists }) => exists);
}

/** The plugin's files as this version writes them. */
export function pluginFiles({ plugin, folder, context: { home } }: PluginInstallation): Files {
  const { name } = plugin.agent;
  const runtime = attachFolder(home);
  const relay = runArgv(home, 'relay.cjs', home, name);
  const settings: ModuleSettings = {
    folder,
    hook: hookArgv(runtime, [name]),
    relay,
    command: commandOf(home),
  };
  const moduleFile = path.join(CLI_FOLDER, 'dist/modules', `${name}.js`);
  return plugin.files({
    hookCommand: (eventName) => hookCommand(runtime, [name, eventName]),
    hookTimeoutMs: HOOK_TIMEOUT_MS,
    relay,
    sessionTool: SESSION_TOOL,
    module: () =>
      `const HERMES = ${JSON.stringify(settings)};\n${fs.readFileSync(moduleFile, 'utf8')}`,
  });
}

/** Whether the agent is set to load exactly the files that this version writes. */
export function pluginState(installation: PluginInstallation): RuntimeState {
  if (installation.loadedFolder() !== installation.folder) return 'missing';
  const files = pluginFiles(installation);
  const isCurrent = installation.hasFiles(files) && installation.missing(files).length === 0;
  return isCurrent ? 'up to date' : 'out of date';
}

/** Brings the files in the home up to this version. An agent's own files wait for the next attach. */
export async function renew(context: AgentContext): Promise<void> {
  await installRuntime(context);
  for (const installation of attachedInstallations(context))
    await installation.writeFiles(pluginFiles(installation));
}
