import { setTimeout } from 'node:timers/promises';
import type { HookTable } from '@hermes/plugin-api';
import { PluginManager, type ManagerOptions } from '../manager/manager';
import type { DiscoveryOptions, ResolvedOptions } from '../sources/options';

/** A plugin to load, with options that enable only it and what it requires. */
export interface Examination {
  name: string;
  /** Set for a plugin that is in none of the sources. */
  path?: string;
  options: ManagerOptions<HookTable> & ResolvedOptions;
}

/** The names that a plugin registered. */
export type Registered = Record<'hooks' | 'tools' | 'commands', string[]>;

export type Findings = Registered | { problem: string };

/** Long enough for an unhandled rejection or an early timer to crash this process, as it would crash a host. */
const SETTLE_MS = 100;

/** The options, with the plugin at `path` added, so that it overrides any other of the same name. */
export function withPluginAt<Options extends DiscoveryOptions>(
  options: Options,
  path: string | undefined,
): Options {
  return path === undefined
    ? options
    : { ...options, sources: [...(options.sources ?? []), { label: 'path', find: () => [path] }] };
}

/** Loads a plugin in this process, and unloads it again. */
export async function examine(
  { name, path, options }: Examination,
  timeoutMs: number,
): Promise<Findings> {
  const plugins = new PluginManager({
    ...withPluginAt(options, path),
    logger: {},
    timeouts: { load: timeoutMs },
  });
  const { loaded, failed } = await plugins.load();
  const own = (items: { name: string; plugin: string }[]) =>
    items.filter(({ plugin }) => plugin === name).map((item) => item.name);
  const hooks = loaded.find((plugin) => plugin.name === name)?.hooks ?? [];
  const registered = { hooks, tools: own(plugins.tools), commands: own(plugins.commands) };
  await setTimeout(SETTLE_MS);
  await plugins.close();
  const failure = failed.find((plugin) => plugin.name === name);
  return failure ? { problem: failure.problem } : registered;
}
