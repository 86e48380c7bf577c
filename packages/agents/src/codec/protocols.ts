// The hook protocol of each agent, as data.
import { isRecord } from '@hermes/plugin-api';
import { tryParseJson, valueAt } from '@hermes/system';
import type { AnswerFormat } from './answers';
import { HookCodec } from './codec';
import { unmarkStub, unwrapCopilotStub } from './command-stubs';
import type { EventKind, EventPaths, HookEvent } from './events';
import { CLAUDE_CODE_RESULTS, COPILOT_RESULTS, GEMINI_RESULTS } from './results';

const COMMON_PATHS: EventPaths = {
  sessionId: 'session_id',
  transcriptPath: 'transcript_path',
  cwd: 'cwd',
  name: 'hook_event_name',
  source: 'source',
  reason: 'reason',
  trigger: 'trigger',
  prompt: 'prompt',
  toolName: 'tool_name',
  toolInput: 'tool_input',
  toolResponse: 'tool_response',
  isContinuation: 'stop_hook_active',
};

const CLAUDE_STYLE_PATHS: EventPaths = {
  ...COMMON_PATHS,
  permissionMode: 'permission_mode',
  expansionType: 'expansion_type',
  commandName: 'command_name',
  commandArgs: 'command_args',
  commandSource: 'command_source',
  subagentId: 'agent_id',
  subagentType: 'agent_type',
  model: 'model',
  toolCallId: 'tool_use_id',
  error: 'error',
  isInterrupt: 'is_interrupt',
  durationMs: 'duration_ms',
  reply: 'last_assistant_message',
};

const CLAUDE_STYLE_EVENTS: Record<string, EventKind> = {
  SessionStart: 'session-start',
  UserPromptSubmit: 'turn-start',
  SubagentStart: 'subagent-start',
  SubagentStop: 'subagent-stop',
  PreCompact: 'compact',
  PreToolUse: 'before-tool',
  PostToolUse: 'after-tool',
  Stop: 'turn-end',
  SessionEnd: 'session-end',
};

const CLAUDE_CODE_ANSWERS: AnswerFormat = {
  blockWord: 'block',
  permissionPath: 'hookSpecificOutput.permissionDecision',
  askShows: 'reason',
  contextPath: 'hookSpecificOutput.additionalContext',
  plainContextAt: ['session-start', 'turn-start', 'command'],
  updatedInputPath: 'hookSpecificOutput.updatedInput',
  updatedOutputPath: 'hookSpecificOutput.updatedToolOutput',
  updatedMcpOutputPath: 'hookSpecificOutput.updatedMCPToolOutput',
};

/** Claude Code's hook protocol. */
export const claudeCodeCodec = new HookCodec(
  {
    ...CLAUDE_STYLE_EVENTS,
    UserPromptExpansion: 'command',
    PostToolUseFailure: 'after-tool',
    // Our module sends these two.
    ModelRequest: 'before-model',
    ModelReply: 'reply',
  },
  { ...CLAUDE_STYLE_PATHS, messages: 'messages' },
  CLAUDE_CODE_ANSWERS,
  {
    results: CLAUDE_CODE_RESULTS,
    // Its own helpers, such as the one that writes a summary, stop with no type and never start.
    kindsOf: (kind, { subagentType }) => (kind === 'subagent-stop' && !subagentType ? [] : [kind]),
  },
);

export const codexCodec = new HookCodec(
  CLAUDE_STYLE_EVENTS,
  CLAUDE_STYLE_PATHS,
  {
    ...CLAUDE_CODE_ANSWERS,
    // Codex takes an `ask` or an updated output for a failed hook, and carries on.
    askShows: undefined,
    updatedOutputPath: undefined,
    updatedMcpOutputPath: undefined,
    rewriteNeedsAllow: true,
  },
  {
    // Codex refuses an unknown `/name` before any hook, so there a command is the skill `$hermes:name`.
    normalize: (event) =>
      event.prompt ? { ...event, prompt: event.prompt.replace(/^\$hermes:/, '/') } : event,
  },
);

export const geminiCodec = new HookCodec(
  {
    SessionStart: 'session-start',
    BeforeAgent: 'turn-start',
    PreCompress: 'compact',
    BeforeModel: 'before-model',
    BeforeTool: 'before-tool',
    AfterTool: 'after-tool',
    AfterAgent: 'turn-end',
    SessionEnd: 'session-end',
  },
  {
    ...COMMON_PATHS,
    reply: 'prompt_response',
    model: 'llm_request.model',
    messages: 'llm_request.messages',
  },
  {
    blockWord: 'deny',
    askShows: 'notice',
    contextPath: 'hookSpecificOutput.additionalContext',
    plainContextAt: [],
    updatedInputPath: 'hookSpecificOutput.tool_input',
  },
  {
    normalize: (event) => withAssistantRole(unmarkStub(event)),
    results: GEMINI_RESULTS,
    // It sends `auto` at every step, before it looks whether there is anything to shorten.
    kindsOf: (kind, { trigger }) => (kind === 'compact' && trigger === 'auto' ? [] : [kind]),
  },
);

function withAssistantRole(event: HookEvent): HookEvent {
  const messages = event.messages?.map((message) =>
    message.role === 'model' ? { ...message, role: 'assistant' } : message,
  );
  return messages ? { ...event, messages } : event;
}

/** The part of Cursor's protocol that its events share. */
export const cursorCodec = new HookCodec(
  {
    sessionStart: 'session-start',
    beforeSubmitPrompt: 'turn-start',
    preToolUse: 'before-tool',
    beforeShellExecution: 'before-tool',
    beforeMCPExecution: 'before-tool',
    beforeReadFile: 'before-tool',
    subagentStart: 'before-tool',
    postToolUse: 'after-tool',
    postToolUseFailure: 'after-tool',
    stop: 'turn-end',
    sessionEnd: 'session-end',
  },
  {
    ...COMMON_PATHS,
    toolCallId: 'tool_use_id',
    subagentType: 'subagent_type',
    error: 'error_message',
    isInterrupt: 'is_interrupt',
    durationMs: 'duration',
  },
  {
    blockWord: 'deny',
    permissionPath: 'permission',
    reasonPaths: ['agent_message', 'user_message', 'agentMessage', 'userMessage'],
    askShows: 'reason',
    contextPath: 'additional_context',
    plainContextAt: [],
    updatedInputPath: 'updated_input',
    updatedMcpOutputPath: 'updated_mcp_tool_output',
  },
);

export const copilotCodec = new HookCodec(
  {
    sessionStart: 'session-start',
    userPromptSubmitted: 'turn-start',
    subagentStart: 'subagent-start',
    subagentStop: 'subagent-stop',
    preCompact: 'compact',
    preToolUse: 'before-tool',
    postToolUse: 'after-tool',
    postToolUseFailure: 'after-tool',
    agentStop: 'turn-end',
    sessionEnd: 'session-end',
  },
  {
    sessionId: 'sessionId',
    transcriptPath: 'transcriptPath',
    cwd: 'cwd',
    source: 'source',
    reason: 'reason',
    prompt: 'prompt',
    trigger: 'trigger',
    subagentId: 'agentId',
    subagentType: 'agentName',
    reply: 'response',
    toolName: 'toolName',
    toolInput: 'toolArgs',
    toolResponse: 'toolResult',
    error: 'error',
  },
  {
    blockWord: 'block',
    permissionPath: 'permissionDecision',
    askShows: 'reason',
    contextPath: 'additionalContext',
    plainContextAt: [],
    updatedInputPath: 'modifiedArgs',
    updatedOutputPath: 'modifiedResult',
  },
  {
    normalize: (event, json) => unwrapCopilotStub(withTextArguments(event, json)),
    results: COPILOT_RESULTS,
  },
);

/** Copilot sends a patch as bare text, and its older versions send all arguments as JSON text. */
function withTextArguments(event: HookEvent, json: unknown): HookEvent {
  const input = valueAt(json, 'toolArgs');
  if (typeof input !== 'string') return event;
  const parsed = tryParseJson(input);
  return { ...event, toolInput: isRecord(parsed) ? parsed : { input } };
}

/** OpenCode runs no command hooks. Our module sends these events, and applies the answers. */
export const openCodeCodec = new HookCodec(
  {
    'session.created': 'session-start',
    'chat.message': 'turn-start',
    'experimental.session.compacting': 'compact',
    'experimental.chat.messages.transform': 'before-model',
    'experimental.text.complete': 'reply',
    'tool.execute.before': 'before-tool',
    'tool.execute.after': 'after-tool',
    'session.idle': 'turn-end',
    'session.deleted': 'session-end',
  },
  {
    sessionId: 'sessionID',
    cwd: 'cwd',
    prompt: 'prompt',
    model: 'model',
    messages: 'messages',
    toolName: 'tool',
    toolInput: 'args',
    toolCallId: 'callID',
    toolResponse: 'output',
    error: 'error',
    reply: 'reply',
  },
  {
    blockWord: 'block',
    contextPath: 'context',
    plainContextAt: [],
    updatedInputPath: 'args',
    updatedOutputPath: 'output',
  },
  { normalize: unmarkStub },
);

export const hermesCodec = new HookCodec(
  {
    on_session_start: 'session-start',
    pre_llm_call: 'turn-start',
    subagent_start: 'subagent-start',
    pre_tool_call: 'before-tool',
    post_tool_call: 'after-tool',
    // This comes just before on_session_end, with the reply, if the turn had one.
    post_llm_call: 'turn-end',
    // Despite its name, this comes after every turn.
    on_session_end: 'turn-end',
    on_session_finalize: 'session-end',
  },
  {
    name: 'hook_event_name',
    toolName: 'tool_name',
    toolInput: 'tool_input',
    sessionId: 'session_id',
    cwd: 'cwd',
    platform: 'extra.platform',
    prompt: 'extra.user_message',
    childSessionId: 'extra.child_session_id',
    toolCallId: 'extra.tool_call_id',
    toolResponse: 'extra.result',
    toolStatus: 'extra.status',
    durationMs: 'extra.duration_ms',
    reply: 'extra.assistant_response',
  },
  {
    blockWord: 'block',
    contextPath: 'context',
    plainContextAt: [],
  },
  {
    kindsOf(kind, { name, platform }) {
      // A subagent answers its parent, not the user, and the parent's turn goes on.
      if (kind === 'turn-end' && platform === 'subagent') return [];
      // A cron job has one turn, and sends no end of its session.
      return name === 'on_session_end' && platform === 'cron' ? [kind, 'session-end'] : [kind];
    },
  },
);
