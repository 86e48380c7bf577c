export { attach, detach, type SettingsChange } from './attach/attach';
export { Attachment, type HookOwner, type WantedEvent } from './attach/attachment';
export { checkHealth } from './attach/health';
export { readLastEvent, recordEvent, type LastEvent } from './attach/last-event';
export { Message } from './attach/message';
export type { HookAnswer, HookExit } from './codec/answers';
export type { HookCodec } from './codec/codec';
export type { EventKind, HookEvent } from './codec/events';
export { claudeCodeCodec, codexCodec, cursorCodec, geminiCodec } from './codec/protocols';
export type { AgentErrorCode } from './errors';
export {
  FEATURES,
  HOOK_FEATURES,
  type AgentPlugin,
  type Feature,
  type Files,
  type OfferedCommand,
  type Offers,
} from './plugin/agent-plugin';
export { AGENT_PLUGINS } from './plugin/agent-plugins';
export { PluginInstallation, type Change } from './plugin/register/installation';
export type {
  Agent,
  AgentContext,
  AgentInfo,
  AgentName,
  SettingsAgent,
  SettingsAgentName,
} from './table/agent';
export { findAgentProcess, type AgentProcess } from './table/agent-process';
export { agentLabel, AGENTS, KNOWN_AGENTS, SETTINGS_AGENTS } from './table/agents';
export { fromUserHome, withTilde } from './table/home-paths';
export { isInstalled, recordedProjects } from './table/installation';
