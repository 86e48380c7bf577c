import type { Awaitable } from './hooks';
import type { Manifest, SettingSpec } from './manifest';
import type { Environment, PluginContext } from './plugin';

/** A kind of provider, named after the folder that holds providers of that kind. */
export type ProviderKind = 'memory' | 'context_engine';

/**
 * Reads one kind of plugin: the native kind, or one written for another agent. Each listing calls
 * `read` and `findInstalled`, for plugins that are off too, so they must be quick and run no plugin.
 */
export interface Format {
  /** Its own settings are at `plugins.formats.<name>` in the config. */
  readonly name: string;
  /** Returns `undefined` for a folder of another format. What it throws is that plugin's problem. */
  read(folder: PluginFolder, context: FormatContext): Awaitable<FormatPlugin | undefined>;
  /** What a plugin's `declaredHooks` would return, for a folder at which `read` threw. */
  declaredHooks?(folder: PluginFolder): Awaitable<readonly string[] | undefined>;
  /**
   * Plugins that a package manager has installed. They join the source `entrypoint`. It must throw if
   * it cannot tell, because an enabled guard would otherwise be taken for not installed. `sought` has
   * the enabled names that no other source has, which a cache must not hide.
   */
  findInstalled?(
    context: FormatContext,
    sought?: readonly string[],
  ): Awaitable<InstalledFormatPlugin[]>;
}

/** What a format is told of the host. */
export interface FormatContext {
  readonly home: string;
  readonly cwd: string;
  readonly env: Environment;
  /** What the config holds at `plugins.formats.<name>`. */
  readonly settings: Readonly<Record<string, unknown>>;
  /** A folder for the format's caches, if the host wants any. It may not exist yet. */
  readonly cacheDir?: string;
}

/** A folder that may be a plugin. */
export interface PluginFolder {
  readonly path: string;
  /** The names of the files and folders directly in it. */
  readonly files: readonly string[];
  /** Its plugin.yaml, if it has one. */
  readonly manifest?: Manifest;
  /** The format that the user chose for it. A plugin of any other is ignored. */
  readonly format?: string;
  /** Set for a folder below `memory/` or `context_engine/`. */
  readonly provider?: ProviderKind;
}

/**
 * A plugin as a format reads it. Only `importCode`, `register`, `check` and `describeSettings` may
 * run its code.
 */
export interface FormatPlugin {
  /** Shown in listings, and matched by `plugins.entries.<name>.format`. */
  readonly format: string;
  /** The name defaults to the folder's. With `providesCommands`, a command loads only this plugin. */
  readonly manifest: Partial<Manifest>;
  /** Makes it a provider: it loads only when chosen, and `register` returns the provider. */
  readonly provider?: ProviderKind;
  /** It loads even if a variable of `requiresEnv` is unset. */
  readonly loadsWithoutEnv?: boolean;
  /** It loads, with a warning, even if a required setting is unset. */
  readonly loadsWithoutSettings?: boolean;
  /** The module that it starts from, or the function that the host passed for it. */
  readonly code?: string | ((ctx: never) => unknown);
  /**
   * Loads its code, once, while any old copy still runs. If this method exists, a reload unloads the
   * old copy before `register`, which frees any port or lock that it held.
   */
  importCode?(context: ImportContext): Awaitable<void>;
  /** Without `importCode`, a reload unloads the old copy only after this has succeeded. */
  register(ctx: PluginContext, setup: PluginSetup): unknown;
  /**
   * The host's hooks that it may handle, as far as its manifest and files show. If it does not load,
   * the gates and transforms among them block. Without an answer, all of them do.
   */
  declaredHooks?(): Awaitable<readonly string[] | undefined>;
  /** All that the plugin holds, whether or not it runs here. */
  parts(setup: PluginSetup): Awaitable<PluginPart[]>;
  /** More checks for `doctor`, which calls this only for a plugin that is enabled. */
  check?(setup: PluginSetup): Awaitable<Partial<PluginChecks>>;
  /** Settings that only a provider's code can tell. Called when the user is choosing it. */
  describeSettings?(setup: PluginSetup): Awaitable<Record<string, SettingSpec>>;
  /**
   * The files whose change makes a reload load the plugin again, absolute or relative to its path.
   * Default: the JavaScript, TypeScript, JSON, YAML and skill files in its folder.
   */
  files?(): Awaitable<string[]>;
}

/** What the host provides to `importCode`. */
export interface ImportContext {
  /** Runs a new instance of a JavaScript or TypeScript file of the plugin, and returns its exports. */
  readonly importModule: (file: string) => Promise<unknown>;
  /** Logs a warning under the plugin's name. */
  readonly warn: (message: string) => void;
}

/** A plugin that a package manager has installed. */
export interface InstalledFormatPlugin extends FormatPlugin {
  readonly manifest: Partial<Manifest> & { name: string };
  /** Where its package is. */
  readonly path: string;
}

/** How the user has configured one plugin. */
export interface PluginSetup {
  /** The name that it is enabled by. A provider's is `<kind>/<name>`. */
  readonly name: string;
  /** The same as `ctx.settings`. */
  readonly settings: Readonly<Record<string, unknown>>;
  /** The same as `ctx.env`. */
  readonly env: Environment;
  /**
   * `env` with the rest of the home's `.env`, but for other plugins' stored secrets. A format takes
   * from it the variables that its plugins declare in some other way than `requires_env`.
   */
  readonly fullEnv: Environment;
  /** `on_failure` of the config, else of the manifest, else `block`. The manager applies it. */
  readonly onFailure: 'block' | 'allow';
  /** The other keys of `plugins.entries.<name>`, as the config spells them. */
  readonly entry: Readonly<Record<string, unknown>>;
}

/** One thing that a plugin holds, as `info` and `doctor` show it. */
export type PluginPart = {
  /** Such as `hook`, `command`, `skill`, `MCP server` or `subagent`. */
  kind: string;
  name: string;
  /** The command line, module or URL that it runs. */
  runs?: string;
} & ({ running: true } | { running: false; reason: string });

/** What `doctor` found. Each message states the cause and the next step. */
export interface PluginChecks {
  faults: string[];
  /** Worth fixing, but the plugin works. */
  notes: string[];
}
