import path from 'node:path';
import { isSwitchedOn, resolveHome } from '@hermes/config';
import type { Awaitable, Environment, Format, HookTable, Plugin } from '@hermes/plugin-api';
import { workingFolder } from '@hermes/system';
import { provideRequireIfBundled } from './bundling';

/** What config.yaml says about plugins, for a host that keeps it elsewhere. */
export interface PluginConfig {
  enabled?: readonly string[];
  /** Wins over `enabled`. */
  disabled?: readonly string[];
  /** By plugin name. A provider's key is `memory/<name>` or `context_engine/<name>`. */
  settings?: Readonly<Record<string, Record<string, unknown>>>;
  /** By plugin name, the other keys of `plugins.entries.<name>`, such as `format` and `on_failure`. */
  entries?: Readonly<Record<string, Record<string, unknown>>>;
  /** By the name of a format, its own settings. */
  formats?: Readonly<Record<string, Record<string, unknown>>>;
  memoryProvider?: string;
  contextEngine?: string;
  /** Fills in `${NAME}` in settings, as in config.yaml. Only for settings that the machine's owner wrote. */
  expandVariables?: boolean;
}

/** A plugin that is already in the host's memory. */
export interface InlinePlugin {
  /** The fields of a plugin.yaml. */
  manifest: { name: string } & Record<string, unknown>;
  // Each host has a table of its own, so this takes a plugin written for any of them.
  register: (ctx: Parameters<Plugin>[0] & Parameters<Plugin<HookTable>>[0]) => unknown;
}

/** A host's own source of plugins. */
export interface PluginSource {
  label: string;
  /** Returns plugin folders, folders of plugins, or inline plugins. */
  find: () => Awaitable<readonly (string | InlinePlugin)[]>;
  /** The source that it ranks just below. By default it wins over all four. */
  before?: 'bundled' | 'user' | 'project' | 'entrypoint';
}

/** Where to look for plugins, and for the config that turns them on. */
export interface DiscoveryOptions {
  /** Default: `HERMES_HOME`, else `~/.hermes` or its active profile. */
  home?: string;
  profile?: string;
  cwd?: string;
  env?: Environment;
  /** Plugin folders, or folders of plugins, that ship with the host. */
  bundled?: string | readonly string[];
  /**
   * Entry points are looked for in the packages installed beside this folder.
   * Default: beside both the main script and this library.
   */
  hostDir?: string;
  /** Default: `.hermes`. Project plugins are in `plugins/` below it. */
  projectFolder?: string;
  /** The variable that turns project plugins on, or the answer itself. */
  projectSwitch?: string | boolean;
  /** The key in package.json. Default: `hermes_agent.plugins`. */
  entryPointKey?: string;
  sources?: readonly PluginSource[];
  /** Readers of other agents' plugins, such as `python()` and `bundles()`. The first one wins. */
  formats?: readonly Format[];
  /** Used in place of config.yaml. A function is asked again at each reload. */
  config?: PluginConfig | (() => Awaitable<PluginConfig>);
  /**
   * What is kept in `<home>/cache/`. Default: compiled plugins. `true` adds parsed manifests and the
   * config's lists of names, for a process that starts often. `false` keeps nothing.
   */
  cache?: boolean;
  /** What users type to run the host, such as `hermes`. Without it, messages suggest `npx @hermes/cli` or no command. */
  commandName?: string;
  /**
   * For a process that runs this one command and starts no session. If a manifest declares the
   * command, only that plugin and those that it requires load, so other plugins' guards are absent.
   */
  onlyForCommand?: string;
  /** Picks enabled plugins that are not to be loaded, because something else runs them. */
  leaveOut?: (plugin: { name: string; format?: string }) => boolean;
}

/** The options, with the home, the working folder and the environment filled in. */
export type ResolvedOptions = DiscoveryOptions & { home: string; cwd: string; env: Environment };

export function resolveOptions(options: DiscoveryOptions): ResolvedOptions {
  provideRequireIfBundled();
  const env = options.env ?? process.env;
  const cwd = path.resolve(workingFolder(env), options.cwd ?? '');
  const home = resolveHome({ home: options.home, profile: options.profile, env, cwd });
  return { ...options, profile: undefined, home, cwd, env };
}

/** Whether the user has asked that no plugin be loaded. */
export function isSafeMode({ env }: ResolvedOptions): boolean {
  return isSwitchedOn(env.HERMES_SAFE_MODE);
}

/** For a host with no command line of its own, whose user need not have `hermes` on their PATH. */
export const FALLBACK_COMMAND = 'npx @hermes/cli';
