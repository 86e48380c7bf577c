export type {
  ApprovalContext,
  ApprovalRequest,
  Approver,
  BeforeToolOptions,
  BlockedMessage,
  CheckedMessage,
  CommandOptions,
  Decision,
  KeyValueStore,
  ManagerErrorCode,
  MessageDetails,
  ModelReport,
  Notice,
  PluginFault,
  RegisteredCommand,
  RegisteredResource,
  RegisteredSkill,
  RegisteredTool,
  Session,
  SessionOptions,
  Timeouts,
  ToolCall,
  ToolOptions,
  ToolOutcome,
  ToolReport,
  TurnDetails,
  TurnStart,
} from '@hermes/plugin-runtime';
export { BlockedError } from '@hermes/plugin-runtime';
export { discoverPlugins, type CatalogEntry, type PluginStatus } from './catalog/catalog';
export type { ReplacedCopy } from './catalog/precedence';
export { projectNotice } from './catalog/project-notice';
export { setEnabled, type EnabledChange, type EnableOptions } from './loader/enable';
export type { FailedPlugin } from './loader/failure';
export type { LoadedPlugin, LoadResult } from './loader/loader';
export { settingFault } from './loader/settings';
export { PluginManager, type ManagerOptions } from './manager/manager';
export type { DiscoveryOptions, InlinePlugin, PluginConfig, PluginSource } from './sources/options';
export {
  chooseProvider,
  describeProviderSettings,
  discoverProviders,
  type ProviderCatalog,
} from './loader/providers';
export type { ProviderKind } from '@hermes/plugin-api';
