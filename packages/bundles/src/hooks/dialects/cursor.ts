// Cursor has an event for each kind of tool beside the general ones, each with fields of its own.
import fs from 'node:fs';
import { cursorCodec } from '@hermes/agents';
import { applyCalls, isRecord, toCalls, type AgentCall } from '@hermes/plugin-api';
import { ignoring, isSystemError, joinTexts, nonBlank, toJson, tryParseJson } from '@hermes/system';
import { BundleError } from '../../errors';
import type { JsonObject } from '../../folder/files';
import { isStringMap } from '../../manifest/fields';
import { mcpResponse } from '../tool-response';
import { editToolsOf, type Dialect, type HookInput } from './dialect';

const DEFAULT_LOOP_LIMIT = 5;
const MAX_FILE_BYTES = 16 * 2 ** 20;
const TOOL_NAMES: Partial<Record<string, string>> = { Bash: 'Shell', Edit: 'Write', Glob: 'Grep' };

/** Cursor's name for a tool of Claude Code. */
const inCursor = (tool: string) => TOOL_NAMES[tool] ?? tool;

export const cursor: Dialect = {
  events: {
    sessionStart: 'SessionStart',
    beforeSubmitPrompt: 'UserPromptSubmit',
    preCompact: 'PreCompact',
    preToolUse: 'PreToolUse',
    beforeShellExecution: 'PreToolUse',
    beforeMCPExecution: 'PreToolUse',
    beforeReadFile: 'PreToolUse',
    // This can refuse a subagent, so it runs before the call that would start one.
    subagentStart: 'PreToolUse',
    postToolUse: 'PostToolUse',
    afterShellExecution: 'PostToolUse',
    afterMCPExecution: 'PostToolUse',
    afterFileEdit: 'PostToolUse',
    postToolUseFailure: 'PostToolUseFailure',
    subagentStop: 'SubagentStop',
    afterAgentResponse: 'Reply',
    stop: 'Stop',
    sessionEnd: 'SessionEnd',
  },
  otherEvents: {
    afterAgentThought: undefined,
    beforeTabFileRead: undefined,
    afterTabFileEdit: undefined,
  },
  alsoAfterFailure: ['afterShellExecution', 'afterMCPExecution'],
  endReason: 'completed',

  readGroup({ matcher, type, command, timeout, failClosed, loop_limit = DEFAULT_LOOP_LIMIT }) {
    const onFailure = failClosed === true ? 'block' : undefined;
    return { matcher, hooks: [{ type, command, timeout, onFailure, loop_limit }] };
  },
  listsNames: false,
  startsInPlugin: true,
  replacingCode: /updated_mcp_tool_output/,

  translate: (call, resolve) =>
    toCalls('claude-code', call, resolve).map((each) => ({
      toolName: inCursor(each.toolName),
      args: { ...each.args, ...addedArguments(each, resolve(call.effect?.cwd ?? '.')) },
    })),
  translateBack(call, updated, resolve) {
    const [shown] = toCalls('claude-code', call, resolve);
    const added = shown ? addedArguments(shown, resolve(call.effect?.cwd ?? '.')) : {};
    const own = Object.entries(updated).filter(([key, value]) => added[key] !== value);
    return applyCalls('claude-code', call, [Object.fromEntries(own)], resolve);
  },
  editTools: editToolsOf('claude-code').map(inCursor),
  mcpName: ({ tool }) => `MCP:${tool}`,
  subjectsOf(event, { toolName, toolInput, mcp }) {
    const startsSubagent = toolName === 'Agent' || toolName === 'Task';
    if (event.endsWith('ShellExecution'))
      return toolName === 'Shell' ? [String(toolInput.command)] : [];
    if (event.endsWith('MCPExecution')) return mcp ? [toolName, mcp.tool] : [];
    if (event === 'beforeReadFile') return toolName === 'Read' ? [toolName] : [];
    if (event === 'afterFileEdit') return toolName === 'Write' ? [toolName] : [];
    if (event === 'subagentStart') return startsSubagent ? [String(toolInput.subagent_type)] : [];
    return startsSubagent ? [toolName, 'Task'] : [toolName];
  },
  toResponse({ toolName, mcp }, result) {
    const { value: content, replace } = mcpResponse(result);
    if (mcp) return { value: { content }, replace };
    const text = joinTexts(result);
    return { value: toolName === 'Shell' ? { exitCode: 0, stdout: text } : text, replace };
  },

  writeEvent: (input) => ({
    ...cursorCodec.writeEvent(input),
    conversation_id: input.sessionId,
    generation_id: '',
    model: '',
    workspace_roots: [input.projectDir],
    user_email: null,
    ...fieldsOf(input),
  }),
  readAnswer(event, exit, author) {
    const { halt, ...answer } = cursorCodec.readAnswer(event, exit, author);
    const json = tryParseJson(exit.stdout.trim());
    const { user_message, followup_message, env } = isRecord(json) ? json : ({} as JsonObject);
    if (event === 'sessionStart') return { ...answer, env: isStringMap(env) ? env : undefined };
    if (event === 'preCompact') return { notice: nonBlank(user_message) };
    if (event === 'stop' || event === 'subagentStop') return { block: nonBlank(followup_message) };
    // Here `continue: false` refuses one action, and does not stop the agent.
    return { ...answer, block: answer.block ?? (halt && (nonBlank(user_message) ?? halt)) };
  },
};

/** The arguments that Cursor's tool has and Claude Code's lacks. */
function addedArguments({ toolName, args }: AgentCall, cwd: string): JsonObject {
  if (toolName === 'Bash') return { working_directory: cwd };
  if (toolName === 'Edit') return { content: args.new_string };
  return toolName === 'Grep' || toolName === 'Glob' ? { file_path: args.path } : {};
}

function fieldsOf(input: HookInput): JsonObject {
  const { name, toolInput = {}, toolResponse, mcp, reply, continuations = 0 } = input;
  const { command, file_path, old_string = '', content, subagent_type, prompt } = toolInput;
  const server = {
    tool_name: mcp?.tool,
    tool_input: toJson(toolInput),
    mcp_server_name: mcp?.server,
  };
  switch (name) {
    case 'sessionStart':
    case 'sessionEnd':
      return { is_background_agent: false };
    case 'beforeSubmitPrompt':
      return { attachments: [] };
    case 'beforeShellExecution':
      return { command, sandbox: false };
    case 'afterShellExecution':
      return { command, output: isRecord(toolResponse) ? toolResponse.stdout : '', sandbox: false };
    case 'beforeMCPExecution':
      return server;
    case 'afterMCPExecution':
      return { ...server, result_json: toJson(toolResponse) };
    case 'beforeReadFile':
      return { file_path, content: contentOf(String(file_path)), attachments: [] };
    case 'afterFileEdit':
      return { file_path, edits: [{ old_string, new_string: content }] };
    case 'postToolUse':
      return { tool_output: toJson(toolResponse) };
    case 'postToolUseFailure':
      return { failure_type: 'error' };
    case 'subagentStart':
      return { subagent_type, task: prompt, parent_conversation_id: input.sessionId };
    case 'subagentStop':
      return { status: 'completed', summary: reply, loop_count: continuations };
    case 'afterAgentResponse':
      return { text: reply };
    case 'stop':
      return { status: 'completed', loop_count: continuations };
    default:
      return {};
  }
}

/** A guard of reads is shown the file. One that is missing here has no content to protect. */
function contentOf(file: string): string {
  const stats = ignoring(isSystemError, () => fs.statSync(file));
  if (!stats?.isFile()) return '';
  if (stats.size <= MAX_FILE_BYTES) return fs.readFileSync(file, 'utf8');
  const problem = `${file} has more than the ${MAX_FILE_BYTES / 2 ** 20} MB that a hook is shown.`;
  throw new BundleError('hook-failed', problem, 'Search it in place of reading it.');
}
