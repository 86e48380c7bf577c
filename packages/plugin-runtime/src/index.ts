export { guardedHooks, type Payload } from './dispatch';
export { ManagerError, type ManagerErrorCode } from './errors';
export {
  describeRequest,
  type ApprovalContext,
  type ApprovalRequest,
  type Approver,
} from './hooks/approval';
export { emit } from './hooks/emit';
export { MANAGER } from './hooks/gate';
export { runPaced } from './paced';
export { isSameData } from './plain-data';
export { PluginInstance } from './registry/plugin-instance';
export {
  commandKey,
  type RegisteredCommand,
  type RegisteredResource,
  type RegisteredSkill,
  type RegisteredTool,
  type Registrations,
  type Registry,
} from './registry/registry';
export { createStandIn } from './registry/stand-in';
export {
  callHost,
  createRuntime,
  type Notice,
  type Decision,
  type PluginFault,
  type Runtime,
  type RuntimeOptions,
} from './runtime';
export { Secrets } from './secrets';
export { runCommand, type CommandOptions, type CommandOrigin } from './session/run-command';
export {
  Session,
  type ModelReport,
  type SessionOptions,
  type TurnDetails,
  type TurnStart,
} from './session/session';
export type {
  BeforeToolOptions,
  ToolCall,
  ToolOptions,
  ToolOutcome,
  ToolReport,
} from './session/tool-types';
export { DEFAULT_TIMEOUTS, type Timeouts } from './timeouts';
