export { discoverPlugins, type CatalogEntry, type PluginStatus } from './catalog/catalog';
export { findPlugin } from './catalog/names';
export type { ReplacedCopy } from './catalog/precedence';
export { setEnabled, type EnabledChange } from './loader/enable';
export type { FailedPlugin, LoadedPlugin, LoadResult } from './loader/loader';
export { settingFault } from './loader/settings';
export type { Timeouts } from '@hermes/plugin-runtime';
export { PluginManager } from './manager/manager';
export type { ManagerOptions } from './manager/options';
export type { ApprovalContext, ApprovalRequest, Approver } from '@hermes/plugin-runtime';
export type { ManagerErrorCode } from '@hermes/plugin-runtime';
export type { PluginFault } from '@hermes/plugin-runtime';
export type {
  RegisteredCommand,
  RegisteredResource,
  RegisteredSkill,
  RegisteredTool,
} from '@hermes/plugin-runtime';
export type { CommandOptions } from '@hermes/plugin-runtime';
export type { Session, SessionOptions } from '@hermes/plugin-runtime';
export type { ModelReport, TurnDetails, TurnStart } from '@hermes/plugin-runtime';
export type {
  BeforeToolOptions,
  ToolCall,
  ToolOptions,
  ToolOutcome,
  ToolReport,
} from '@hermes/plugin-runtime';
export type { DiscoveryOptions, InlinePlugin, PluginConfig, PluginSource } from './sources/options';
export {
  chooseProvider,
  describeProviderSettings,
  discoverProviders,
  type ProviderCatalog,
  type ProviderKind,
} from './loader/providers';
