export { guardedHooks, type Payload } from './dispatch';
export { BlockedError, ManagerError, type ManagerErrorCode } from './errors';
export {
  describeRequest,
  type ApprovalContext,
  type ApprovalRequest,
  type Approver,
} from './hooks/approval';
export { emit } from './hooks/emit';
export { MANAGER } from './hooks/gate';
export { refuseReplaced, type BlockedMessage, type CheckedMessage } from './hooks/message';
export type { Notice } from './notices';
export { isSameData } from './plain-data';
export { PluginInstance } from './registry/plugin-instance';
export {
  commandKey,
  type RegisteredCommand,
  type RegisteredResource,
  type RegisteredSkill,
  type RegisteredTool,
  type Registrations,
} from './registry/registry';
export { createStandIn } from './registry/stand-in';
export {
  callHost,
  createRuntime,
  type Decision,
  type PluginFault,
  type Runtime,
  type RuntimeOptions,
} from './runtime';
export { Secrets } from './secrets';
export { runCommand, type CommandCaller, type CommandOptions } from './session/run-command';
export { OpenSessions, type SessionOptions } from './session/open-sessions';
export { Session } from './session/session';
export type { ModelReport } from './session/session-types';
export type {
  BeforeToolOptions,
  ToolCall,
  ToolOptions,
  ToolOutcome,
  ToolReport,
} from './session/tool-types';
export type { MessageDetails, TurnDetails, TurnStart } from './session/turns';
export { isExpiredRecord, type KeyValueStore } from './store/records';
export { isUser } from './store/stores';
export { DEFAULT_TIMEOUTS, type Timeouts } from './timeouts';
