export { discoverPlugins, type CatalogEntry, type PluginStatus } from './catalog/catalog';
export { findPlugin } from './catalog/names';
export type { ReplacedCopy } from './catalog/precedence';
export { setEnabled, type EnabledChange } from './catalog/set-enabled';
export type { FailedPlugin, LoadedPlugin, LoadResult } from './loader/loader';
export { settingFault } from './loader/settings';
export type { Timeouts } from './runtime/deadline';
export { PluginManager, type ManagerOptions, type PluginFault } from './manager/manager';
export type { RegisteredCommand, RegisteredTool } from './runtime/registry';
export type { CommandOptions } from './runtime/run-command';
export type { Session, ToolOptions, ToolOutcome } from './manager/session';
export type { DiscoveryOptions, InlinePlugin, PluginConfig, PluginSource } from './sources/options';
export {
  chooseProvider,
  discoverProviders,
  type ProviderCatalog,
  type ProviderKind,
} from './loader/providers';
