export type { ApprovalContext, ApprovalRequest, Approver } from './approval';
export type { Handler, Payload } from './dispatcher';
export { ManagerError, type ManagerErrorCode } from './errors';
export { MANAGER } from './gate';
export { HookRunner } from './hook-runner';
export { LoadState } from './load-state';
export { runPaced } from './paced';
export { isSameData } from './plain-data';
export type { PluginHost } from './plugin-host';
export { PluginInstance } from './plugin-instance';
export { commandKey, Registry } from './registry';
export type {
  RegisteredCommand,
  RegisteredResource,
  RegisteredSkill,
  RegisteredTool,
} from './registry';
export { Reporter, type PluginFault } from './reporter';
export { runCommand, type CommandOptions, type CommandOrigin } from './run-command';
export { Session, type SessionOptions } from './session';
export { DEFAULT_TIMEOUTS, type Timeouts } from './timeouts';
export type {
  BeforeToolOptions,
  ToolCall,
  ToolOptions,
  ToolOutcome,
  ToolReport,
} from './tool-call';
export { ToolRunner } from './tool-runner';
export type { ModelReport, TurnDetails, TurnStart } from './turn';
