import { claudeCodeCodec } from '@hermes/agents';
import { applyCalls, toCalls } from '@hermes/plugin-api';
import { toResponse } from '../tool-response';
import { editToolsOf, sameNames, type Dialect } from './dialect';

const WITHOUT_MODE = ['SessionStart', 'SubagentStart', 'SessionEnd'];

export const claudeCode: Dialect = {
  events: sameNames(
    ...(['SessionStart', 'UserPromptSubmit', 'UserPromptExpansion', 'PreCompact'] as const),
    ...(['PreToolUse', 'PostToolUse', 'PostToolUseFailure'] as const),
    ...(['SubagentStart', 'SubagentStop', 'Stop', 'SessionEnd'] as const),
  ),
  // An unsupported event is listed only if its name could be taken for a typo of a supported one.
  otherEvents: {
    PostToolBatch: undefined,
    PostCompact: undefined,
    StopFailure: undefined,
    Setup: undefined,
  },
  alsoAfterFailure: [],
  sourceAfterCompact: 'compact',

  readGroup: (group) => group,
  listsNames: true,
  replacingCode: /updated(?:MCP)?ToolOutput/,

  translate: (call, resolve) => toCalls('claude-code', call, resolve),
  translateBack: (call, updated, resolve) => applyCalls('claude-code', call, [updated], resolve),
  editTools: editToolsOf('claude-code'),
  // Task is the earlier name of the tool that starts a subagent.
  subjectsOf: (_, { toolName }) => (toolName === 'Agent' ? [toolName, 'Task'] : [toolName]),
  toResponse,

  writeEvent: ({ subagentTranscriptPath, permissionMode, ...event }) => ({
    ...claudeCodeCodec.writeEvent(event),
    ...(!WITHOUT_MODE.includes(event.name) && { permission_mode: permissionMode }),
    ...(event.name.endsWith('Stop') && { background_tasks: [], session_crons: [] }),
    agent_transcript_path: subagentTranscriptPath,
  }),
  readAnswer: (...answer) => claudeCodeCodec.readAnswer(...answer),
};
