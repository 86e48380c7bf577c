// The hook protocol of each agent, as data.
import type { AnswerFormat } from './answers';
import { HookCodec } from './codec';
import type { EventKind, EventPaths } from './events';

const COMMON_PATHS: EventPaths = {
  sessionId: 'session_id',
  transcriptPath: 'transcript_path',
  cwd: 'cwd',
  name: 'hook_event_name',
  source: 'source',
  reason: 'reason',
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
  PreToolUse: 'before-tool',
  PostToolUse: 'after-tool',
  Stop: 'turn-end',
  SessionEnd: 'session-end',
};

const CLAUDE_CODE_ANSWERS: AnswerFormat = {
  blockWord: 'block',
  hasPermissionDecision: true,
  askShows: 'reason',
  contextPath: 'hookSpecificOutput.additionalContext',
  plainContextAt: ['session-start', 'turn-start', 'command'],
  updatedInputPath: 'hookSpecificOutput.updatedInput',
  updatedOutputPaths: [
    'hookSpecificOutput.updatedToolOutput',
    'hookSpecificOutput.updatedMCPToolOutput',
  ],
};

/** Claude Code's hook protocol. */
export const claudeCodeCodec = new HookCodec(
  { ...CLAUDE_STYLE_EVENTS, UserPromptExpansion: 'command', PostToolUseFailure: 'after-tool' },
  CLAUDE_STYLE_PATHS,
  CLAUDE_CODE_ANSWERS,
);

export const codexCodec = new HookCodec(CLAUDE_STYLE_EVENTS, CLAUDE_STYLE_PATHS, {
  ...CLAUDE_CODE_ANSWERS,
  // Codex takes an `ask` or an updated output for a failed hook, and carries on.
  askShows: undefined,
  updatedOutputPaths: [],
  rewriteNeedsAllow: true,
});

export const geminiCodec = new HookCodec(
  {
    SessionStart: 'session-start',
    BeforeAgent: 'turn-start',
    BeforeTool: 'before-tool',
    AfterTool: 'after-tool',
    AfterAgent: 'turn-end',
    SessionEnd: 'session-end',
  },
  { ...COMMON_PATHS, reply: 'prompt_response' },
  {
    blockWord: 'deny',
    hasPermissionDecision: false,
    askShows: 'notice',
    contextPath: 'hookSpecificOutput.additionalContext',
    plainContextAt: [],
    updatedInputPath: 'hookSpecificOutput.tool_input',
    updatedOutputPaths: [],
  },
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
    hasPermissionDecision: false,
    contextPath: 'context',
    plainContextAt: [],
    updatedOutputPaths: [],
  },
  (kind, { name, platform }) => {
    // A subagent answers its parent, not the user, and the parent's turn goes on.
    if (kind === 'turn-end' && platform === 'subagent') return [];
    // A cron job has one turn, and sends no end of its session.
    return name === 'on_session_end' && platform === 'cron' ? [kind, 'session-end'] : [kind];
  },
);
