import type { Command } from './commands';
import type { CoreHooks, HookHandler, HookTable } from './hooks';
import type { Manifest } from './manifest';
import type { Tool } from './tools';

export interface Logger {
  debug(message: string): void;
  info(message: string): void;
  warn(message: string): void;
  error(message: string): void;
}

export type Environment = Readonly<Record<string, string | undefined>>;

/** What a plugin and a provider are both given. */
export interface ProviderContext {
  readonly manifest: Manifest;
  readonly home: string;
  /** Checked against the manifest's `config_schema`, with defaults filled in. */
  readonly settings: Readonly<Record<string, unknown>>;
  /** A folder of this plugin's own, made when first asked for. */
  readonly dataDir: string;
  readonly env: Environment;
  /** The host's clock, in milliseconds. */
  readonly now: () => number;
  readonly log: Logger;
}

export interface HookOptions {
  /** It only watches: its result is ignored, its failure blocks nothing, and it runs last in a gate. */
  observer?: boolean;
  timeoutMs?: number;
}

/** Takes a registration back. */
export type Dispose = () => void;

export interface PluginContext<Hooks extends HookTable = CoreHooks> extends ProviderContext {
  registerHook<Name extends keyof Hooks & string>(
    name: Name,
    handler: HookHandler<Hooks[Name]>,
    options?: HookOptions,
  ): Dispose;
  registerTool<Args = Record<string, unknown>>(tool: Tool<Args>): Dispose;
  registerCommand(command: Command): Dispose;
  /** Runs on unload, on reload, and when loading fails part-way. */
  onUnload(callback: () => unknown): void;
}

export type Plugin<Hooks extends HookTable = CoreHooks> = (ctx: PluginContext<Hooks>) => unknown;

/** Types a plugin. For a host's own hooks, pass its table: `definePlugin<typeof hooks>(…)`. */
export function definePlugin<HostHooks extends HookTable = CoreHooks>(
  plugin: Plugin<CoreHooks & HostHooks>,
): Plugin<CoreHooks & HostHooks> {
  return plugin;
}
