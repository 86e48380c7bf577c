// How one agent's hooks are declared, what they are shown, and what their answers mean.
import type { HookAnswer, HookEvent, HookExit } from '@hermes/agents';
import { AGENT_TOOLS, type AgentCall, type ToolAgent } from '@hermes/plugin-api';
import type { JsonObject } from '../../folder/files';
import type { Action, EventName } from '../events';

/** A tool of an MCP server. */
export interface McpTool {
  server: string;
  tool: string;
}

/** A call as a hook's event shows it. */
export interface ToolUse {
  toolName: string;
  toolInput: JsonObject;
  toolCallId: string;
  cwd: string;
  mcp?: McpTool;
  subagentId?: string;
  subagentType?: string;
}

/** A result as a hook sees it. */
export interface ToolResponse {
  value: unknown;
  /** Returns the host's result for the hook's replacement. */
  replace: (updated: unknown) => unknown;
}

/** All that is known of an event. */
export interface HookInput extends HookEvent {
  mcp?: McpTool;
  /** The session's folder. */
  projectDir: string;
  /** How many times in a row hooks have made the agent go on. */
  continuations?: number;
  hasFailed?: boolean;
  subagentTranscriptPath?: string;
}

export interface DialectAnswer extends HookAnswer {
  /** Variables for the session's later hooks. */
  env?: Record<string, string>;
}

/** Makes a path absolute. */
export type ResolvePath = (file: string) => string;

export interface Dialect {
  /** The agent's events that run here, by its own names. */
  events: Record<string, EventName>;
  /** Those that do not, each with what it blocks if the hook's code may guard or redact. */
  otherEvents: Record<string, Action | undefined>;
  /** The events after a tool that also come after a call that failed. */
  alsoAfterFailure: string[];
  /** The `source` of a session's start that comes after its history was shortened, if one does. */
  sourceAfterCompact?: string;
  /** The `reason` of a session's end. Default: `other`. */
  endReason?: string;
  /** Whether prompt hooks see what one of the plugin's own commands expands to. */
  checksExpansion?: boolean;

  /** Turns one entry of an event's list into a group in Claude Code's form. */
  readGroup(entry: JsonObject): JsonObject;
  /** Whether a matcher such as `Read|Edit` lists whole names, or is a pattern like any other. */
  listsNames: boolean;
  /** Whether a command that does not use the variable for its plugin's folder starts there. */
  startsInPlugin?: boolean;
  /** Finds code that may replace a result. */
  replacingCode: RegExp;

  /** The agent's calls that do what a call of the host does. */
  translate(call: AgentCall, resolve: ResolvePath): AgentCall[];
  /** The host's arguments for a change to the one translated call, if its tool can take them. */
  translateBack(call: AgentCall, updated: JsonObject, resolve: ResolvePath): JsonObject | undefined;
  /** Whether a hook's new arguments are laid over the old ones. */
  mergesInput?: boolean;
  /** The agent's tools that change files. */
  editTools: string[];
  /** Its name for an MCP tool, if that is not the host's. */
  mcpName?(tool: McpTool): string;
  /** What the matcher of an event is tested against. With nothing, the event is not for this call. */
  subjectsOf(event: string, use: Pick<ToolUse, 'toolName' | 'toolInput' | 'mcp'>): string[];
  toResponse(use: ToolUse, result: unknown): ToolResponse;

  writeEvent(input: HookInput): JsonObject;
  /** Throws as a codec does. */
  readAnswer(event: string, exit: HookExit, author: string): DialectAnswer;
}

/** Events that have the same name here. */
export function sameNames(...names: EventName[]): Record<string, EventName> {
  return Object.fromEntries(names.map((name) => [name, name]));
}

/** An agent's main tools that change files, from the tool table. */
export function editToolsOf(agent: ToolAgent): string[] {
  return ['write', 'edit', 'patch'].flatMap(
    (kind) => AGENT_TOOLS[agent].find((row) => row.kind === kind)?.tool ?? [],
  );
}
