// Claude Code, Codex and Copilot CLI all load a plugin from a marketplace in Claude Code's layout.
import type { Agent } from '../table/agent';
import {
  jsonText,
  MANIFEST,
  PLUGIN_ID,
  PLUGIN_NAME,
  type Files,
  type Registration,
  type Wiring,
} from './agent-plugin';

export const HOOKS_FILE = 'plugin/hooks/hooks.json';

export function marketplaceFiles(hooks: object, wiring: Wiring): Files {
  const plugins = [{ name: PLUGIN_NAME, source: './plugin' }];
  return {
    '.claude-plugin/marketplace.json': jsonText({
      name: PLUGIN_NAME,
      owner: { name: 'Hermes' },
      plugins,
    }),
    'plugin/.claude-plugin/plugin.json': jsonText(MANIFEST),
    'plugin/.mcp.json': jsonText({ mcpServers: mcpServers(wiring) }),
    [HOOKS_FILE]: jsonText(hooks),
  };
}

export function mcpServers({ relay: [command, ...args] }: Wiring) {
  return { [PLUGIN_NAME]: { command, args } };
}

/** The settings that the agent's own `plugin install` would write, which reformats the whole file. */
export function marketplaceSettings(file: string, folder: string): Registration['settings'] {
  const source = { source: 'directory', path: folder };
  return [
    { file, path: ['extraKnownMarketplaces', PLUGIN_NAME], value: { source } },
    { file, path: ['enabledPlugins', PLUGIN_ID], value: true },
  ];
}

/** An entry for each event that needs a hook. A command's own event is left out, as its prompt has one. */
export function byEvent<Entry>(agent: Agent, entryOf: (eventName: string) => Entry) {
  const { codec, moduleEvents = [] } = agent;
  const names = Object.keys(codec.events).filter(
    (name) => codec.kindOf(name) !== 'command' && !moduleEvents.includes(name),
  );
  return Object.fromEntries(names.map((name) => [name, entryOf(name)]));
}

/** A hook as Claude Code and Codex take it. They run the call if a hook crashes, unless told not to. */
export function commandHook(agent: Agent, eventName: string, wiring: Wiring, endSeconds: number) {
  const kind = agent.codec.kindOf(eventName);
  return {
    type: 'command',
    command: wiring.hookCommand(eventName),
    timeout: kind === 'session-end' ? endSeconds : wiring.hookTimeoutMs / 1000,
    ...((kind === 'before-tool' || kind === 'after-tool') && { onFailure: 'block' }),
  };
}
