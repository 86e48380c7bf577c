export { discoverPlugins, type CatalogEntry, type PluginStatus } from './catalog/catalog';
export { findPlugin } from './catalog/names';
export type { ReplacedCopy } from './catalog/precedence';
export { setEnabled, type EnabledChange } from './loader/enable';
export type { FailedPlugin, LoadedPlugin, LoadResult } from './loader/loader';
export { settingFault } from './loader/settings';
export type { Timeouts } from './runtime/deadline';
export { PluginManager } from './manager/manager';
export type { ManagerOptions } from './manager/options';
export type { ApprovalContext, ApprovalRequest, Approver } from './runtime/approval';
export type { ManagerErrorCode } from './runtime/errors';
export type { PluginFault } from './runtime/reporter';
export type {
  RegisteredCommand,
  RegisteredResource,
  RegisteredSkill,
  RegisteredTool,
} from './runtime/registry';
export type { CommandOptions } from './runtime/run-command';
export type { Session, SessionOptions } from './manager/session';
export type { ModelReport, TurnDetails, TurnStart } from './manager/turn';
export type {
  BeforeToolOptions,
  ToolCall,
  ToolOptions,
  ToolOutcome,
  ToolReport,
} from './manager/tool-call';
export type { DiscoveryOptions, InlinePlugin, PluginConfig, PluginSource } from './sources/options';
export {
  chooseProvider,
  describeProviderSettings,
  discoverProviders,
  type ProviderCatalog,
  type ProviderKind,
} from './loader/providers';
