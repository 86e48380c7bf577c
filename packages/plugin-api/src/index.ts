export type {
  Choice,
  Command,
  CommandHost,
  CommandInvocation,
  CommandResult,
  CommandUi,
  Progress,
} from './commands';
export type { AgentCall, DescribeTool, FileSearch, TextEdit, ToolEffect } from './effects/effect';
export { completeEffect } from './effects/paths';
export { parsePatch, type PatchedFile } from './effects/patch';
export { applyCalls, changedKeys, rewriteArguments } from './effects/rewrite';
export { toCalls } from './effects/to-calls';
export { describeHermesTool, toEffect } from './effects/to-effect';
export { AGENT_TOOLS, type ToolAgent, type ToolRow } from './effects/tool-table';
export { errorMessage, HermesError, isHermesError, isRecord, type FileLocation } from './errors';
export type {
  Format,
  FormatContext,
  FormatPlugin,
  ImportContext,
  InstalledFormatPlugin,
  PluginChecks,
  PluginFolder,
  PluginPart,
  PluginSetup,
  ProviderKind,
} from './formats';
export { defineHook, HOOKS } from './hooks';
export type {
  Awaitable,
  CoreHooks,
  GateDecision,
  GateOutcome,
  Hook,
  HookCall,
  HookHandler,
  HookOutcome,
  HookPayload,
  HookTable,
  VetoOutcome,
} from './hooks';
export { API_VERSION, type Manifest, type SettingSpec, type SettingType } from './manifest';
export type {
  CodingAgent,
  CompactPayload,
  ModelMessage,
  ModelRequestPayload,
  ModelResponsePayload,
  ReplyPayload,
  SessionPayload,
  SessionStartPayload,
  SubagentPayload,
  SubagentStopPayload,
  TokenUsage,
  ToolCallPayload,
  ToolResultPayload,
  ToolStatus,
  TurnEndPayload,
  TurnPayload,
} from './payloads';
export { definePlugin } from './plugin';
export type {
  Dispose,
  Environment,
  HookOptions,
  Logger,
  Plugin,
  PluginContext,
  ProviderContext,
} from './plugin';
export {
  defineContextEngine,
  defineMemoryProvider,
  isVisitorScope,
  memoryScopeOf,
} from './providers';
export type {
  ContextEngine,
  ContextMessage,
  Memory,
  MemoryProvider,
  MemoryScope,
  ProviderFactory,
} from './providers';
export type { Resource, Skill } from './resources';
export type { Store, StoreScope } from './store';
export { printable, quoteArgument } from './text';
export type { SchemaIssue, SchemaTool, StandardSchema, Tool, ToolInvocation } from './tools';
