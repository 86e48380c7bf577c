/** What a hook can stop or withhold. */
export type Action = 'call' | 'result' | 'prompt';

/**
 * The events that run here, by Claude Code's names and with its default timeouts in seconds.
 * `Reply`, which comes just before `Stop`, is Cursor's alone.
 */
export const EVENTS = {
  SessionStart: { seconds: 600, action: undefined },
  UserPromptSubmit: { seconds: 30, action: 'prompt' },
  UserPromptExpansion: { seconds: 30, action: 'prompt' },
  PreCompact: { seconds: 600, action: undefined },
  PreToolUse: { seconds: 600, action: 'call' },
  PostToolUse: { seconds: 600, action: 'result' },
  PostToolUseFailure: { seconds: 600, action: 'result' },
  SubagentStart: { seconds: 600, action: undefined },
  SubagentStop: { seconds: 600, action: undefined },
  Reply: { seconds: 600, action: undefined },
  Stop: { seconds: 600, action: undefined },
  SessionEnd: { seconds: 1.5, action: undefined },
} as const;

export type EventName = keyof typeof EVENTS;

/** The host's hook at which each action is checked. */
export const HOST_HOOKS = {
  call: 'pre_tool_call',
  result: 'transform_tool_result',
  prompt: 'pre_user_message',
} satisfies Record<Action, string>;

/** The event at which each action is checked. */
export const CHECKING_EVENTS = {
  call: 'PreToolUse',
  result: 'PostToolUse',
  prompt: 'UserPromptSubmit',
} satisfies Record<Action, EventName>;
