import type { Command } from './commands';
import type { CoreHooks, Hook, HookHandler, HookTable } from './hooks';
import type { Manifest } from './manifest';
import type { Resource, Skill } from './resources';
import type { Store, StoreScope } from './store';
import type { SchemaTool, Tool } from './tools';

/** Writes to the host's log. */
export interface Logger {
  debug(message: string): void;
  info(message: string): void;
  warn(message: string): void;
  error(message: string): void;
}

/** Environment variables, as in `process.env`. */
export type Environment = Readonly<Record<string, string | undefined>>;

/** What a plugin and a provider are both given. */
export interface ProviderContext<Settings = Record<string, unknown>> {
  readonly manifest: Manifest;
  readonly home: string;
  /** Checked against the manifest's `config_schema`, with defaults filled in. */
  readonly settings: Readonly<Settings>;
  /** A folder of this plugin's own, made when first asked for. */
  readonly dataDir: string;
  /** This plugin's lasting values: a user's, a session's or, with no scope, everyone's. */
  readonly store: (scope?: StoreScope) => Store;
  /** The host's environment, with those variables of the home's `.env` that `requires_env` names. */
  readonly env: Environment;
  /** Hides the values of secrets in a text that the plugin stores. The host does that for the rest. */
  readonly mask: (text: string) => string;
  /** The host's config is not config.yaml, so a plugin must not read that file. */
  readonly hostHasOwnConfig?: boolean;
  /** The host's clock, in milliseconds. */
  readonly now: () => number;
  readonly log: Logger;
}

/** The third argument of `registerHook`. */
export type HookOptions = {
  /** If the host lacks this hook, the registration is skipped and the plugin still loads. */
  optional?: boolean;
  timeoutMs?: number;
  /**
   * For `on_session_start`: run only once it is known whose session it is. If the host names neither
   * `user` nor `owner`, that is just before the session's first use.
   */
  needsUser?: boolean;
} & (ObserverOptions | DeciderOptions);

interface ObserverOptions {
  /** It only watches: it runs last, its result is ignored, and its failure stops nothing. */
  observer: boolean;
  failOpen?: never;
  afterApproval?: never;
  setsUpShell?: never;
}

interface DeciderOptions {
  observer?: false;
  /**
   * If this guard or transform fails, that is reported and the action or the value goes on.
   * Default: whether the plugin has `on_failure: allow`.
   */
  failOpen?: boolean;
  /** This guard runs only once the other guards, and the user if asked, have allowed the action. */
  afterApproval?: boolean;
  /**
   * This handler puts lines before a shell command, such as to set a variable. It runs after the
   * guards, which are not shown those lines. Any other rewrite goes back to them.
   */
  setsUpShell?: boolean;
}

/** Undoes a registration. */
export type Dispose = () => void;

/** What a plugin's function is given. It may register at any time until it is unloaded. */
export interface PluginContext<
  Hooks extends HookTable = CoreHooks,
  Settings = Record<string, unknown>,
> extends ProviderContext<Settings> {
  /** Whether the host has this hook. */
  supports(hook: string): boolean;
  registerHook<Name extends string>(
    name: Exclude<Name, keyof Hooks>,
    handler: HookHandler<Hook<Record<string, unknown>>>,
    options: HookOptions & { optional: true },
  ): Dispose;
  registerHook<Name extends keyof Hooks & string>(
    name: Name,
    handler: HookHandler<Hooks[Name]>,
    options?: HookOptions,
  ): Dispose;
  registerTool<Args>(tool: SchemaTool<Args>): Dispose;
  // eslint-disable-next-line @typescript-eslint/unified-signatures -- a union would not infer Args from a schema
  registerTool<Args = Record<string, unknown>>(tool: Tool<Args>): Dispose;
  registerCommand(command: Command): Dispose;
  registerSkill(skill: Skill): Dispose;
  registerResource(resource: Resource): Dispose;
  /** Tells the user something, in one session or in any. A host that cannot show it logs it. */
  notify(text: string, options?: { sessionId?: string }): void;
  /** Runs on unload, on reload, and when loading fails part-way. */
  onUnload(callback: () => unknown): void;
}

/** A plugin's default export. */
export type Plugin<Hooks extends HookTable = CoreHooks> = (ctx: PluginContext<Hooks>) => unknown;

/**
 * Types a plugin. Pass a host's table of hooks, and the type of the settings that the manifest's
 * `config_schema` describes: `definePlugin<CoreHooks, { token: string }>(…)`.
 */
export function definePlugin<
  HostHooks extends HookTable = CoreHooks,
  Settings = Record<string, unknown>,
>(
  plugin: (ctx: PluginContext<CoreHooks & HostHooks, Settings>) => unknown,
): Plugin<CoreHooks & HostHooks> {
  return plugin as Plugin<CoreHooks & HostHooks>;
}
