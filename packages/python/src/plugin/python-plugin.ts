import path from 'node:path';
import { profileName } from '@hermes/config';
import {
  AGENT_TOOLS,
  type FormatContext,
  type Logger,
  type Manifest,
  type PluginSetup,
} from '@hermes/plugin-api';
import { sha256 } from '@hermes/system';
import { PythonError } from '../errors';
import { chooseInterpreter, safePythonPath } from '../interpreter/interpreter';
import type { LaunchOptions } from '../process/bridge-process';
import { PluginOutput } from '../process/plugin-output';

/**
 * Guards treat a call with one of these names as the host's, so a plugin's tool needs permission
 * to use one.
 */
const HOST_TOOLS = AGENT_TOOLS.hermes
  .filter(({ kind }) => !['python', 'grep', 'glob', 'fetch', 'web-search'].includes(kind))
  .map(({ tool }) => tool);

/** A plugin that was found, and has not been run. */
export interface PythonPlugin {
  /** Its folder, or the target of its entry point and the folder of its distribution's metadata. */
  code: { folder: string } | { target: string; metadata: string };
  manifest: Partial<Manifest> & { name: string };
  isMemoryProvider: boolean;
  context: FormatContext;
  /** The interpreter that was named for all plugins, if any. */
  interpreter: unknown;
}

/** One thing that a plugin has registered, as the bridge lists it. */
export interface Registered {
  kind:
    | 'tool'
    | 'memoryTool'
    | 'hook'
    | 'middleware'
    | 'command'
    | 'cli'
    | 'skill'
    | 'section'
    | 'listener'
    | 'memory'
    | 'unload'
    | 'unsupported'
    | 'override';
  /** Unique within its kind, unlike the name. */
  key: string;
  name: string;
  description?: string;
  parameters?: Record<string, unknown>;
  /** Set for a tool that has a `check_fn`. */
  isAvailable?: boolean;
  hint?: string;
  path?: string;
  maxLength?: number;
}

/** The name that the Python Hermes knows a plugin by. */
export function pluginId({ isMemoryProvider }: PythonPlugin, { name }: PluginSetup): string {
  return isMemoryProvider ? name.replace(/^memory\//, '') : name;
}

/** A number in the plugin's entry, if it is set. `what` describes it in the error. */
export function positiveSetting(
  { name, entry }: PluginSetup,
  key: string,
  what: string,
): number | undefined {
  const value = entry[key] ?? undefined;
  if (value === undefined || (typeof value === 'number' && value > 0)) return value;
  const problem = `plugins.entries.${name}.${key} must be ${what} above 0.`;
  throw new PythonError('bad-setting', problem, 'Correct it, or delete it.');
}

/** How to start a process for a plugin. Throws if there is no interpreter. */
export function launchOptions(
  plugin: PythonPlugin,
  setup: PluginSetup,
  log?: Logger,
): LaunchOptions {
  const { home, cwd } = plugin.context;
  const { name, fullEnv: env, entry } = setup;
  return {
    name,
    interpreter: chooseInterpreter(entry.interpreter ?? plugin.interpreter, { home, env }),
    env: {
      PYTHONUTF8: '1',
      ...env,
      PYTHONPATH: safePythonPath({ env, cwd }).join(path.delimiter) || undefined,
      HERMES_HOME: home,
    },
    output: new PluginOutput(log),
  };
}

/** What the Python Hermes calls a home: its profile's name, `default` or `custom`. */
export function hermesProfileName(home: string): string {
  return profileName(home) ?? (/^\.?hermes$/.test(path.basename(home)) ? 'default' : 'custom');
}

/** The arguments of the bridge's `load`. */
export function loadParameters(
  plugin: PythonPlugin,
  setup: PluginSetup,
  home = plugin.context.home,
) {
  const { code, manifest, isMemoryProvider, context } = plugin;
  const id = pluginId(plugin, setup);
  const module = isMemoryProvider
    ? `_hermes_user_memory.${id}`
    : `hermes_plugins.${id.replaceAll('/', '__').replaceAll('-', '_')}`;
  const slug =
    id
      .toLowerCase()
      .replace(/[^\w-]/gu, '-')
      .replace(/^[-_]+|[-_]+$/g, '') || 'plugin';
  return {
    code: { ...code, module },
    info: {
      id,
      isMemoryProvider,
      profile: hermesProfileName(context.home),
      hostTools: HOST_TOOLS,
      mayOverrideTools:
        setup.entry.allow_tool_override === true ||
        [setup.entry.granted_capabilities].flat().includes('tools.override'),
      stateFolder: path.join(home, 'plugin-data', `agent-plugin-${slug}-${sha256(id).slice(0, 8)}`),
      manifest: {
        key: id,
        name: manifest.name,
        version: manifest.version ?? '',
        description: manifest.description ?? '',
        author: manifest.author ?? '',
        license: manifest.license ?? '',
        homepage: manifest.homepage ?? '',
        kind: manifest.kind ?? 'standalone',
        tags: manifest.tags ?? [],
        source: 'folder' in code ? 'user' : 'entrypoint',
        path: 'folder' in code ? code.folder : code.target,
        requires_env: manifest.requiresEnv?.map((variable) => variable.name) ?? [],
        provides_tools: manifest.providesTools ?? [],
        provides_hooks: manifest.providesHooks ?? [],
        config_schema: manifest.configSchema ?? {},
        capabilities: [],
      },
    },
  };
}
