import { nearestName } from '@hermes/system';

/** What a hook can stop or withhold. */
export type Action = 'call' | 'result' | 'prompt';

/** The events that run here. `seconds` is the default timeout. */
export const EVENTS = {
  SessionStart: { seconds: 600, action: undefined },
  UserPromptSubmit: { seconds: 30, action: 'prompt' },
  UserPromptExpansion: { seconds: 30, action: 'prompt' },
  PreToolUse: { seconds: 600, action: 'call' },
  PostToolUse: { seconds: 600, action: 'result' },
  PostToolUseFailure: { seconds: 600, action: 'result' },
  Stop: { seconds: 600, action: undefined },
  SessionEnd: { seconds: 1.5, action: undefined },
} as const;

export type EventName = keyof typeof EVENTS;

/** Events of Claude Code that do not run here, and could be taken for a typo of one that does. */
const SIMILAR_EVENTS = ['PostToolBatch', 'StopFailure', 'Setup'];

/** The host's hook at which each action is checked. */
export const HOST_HOOKS = {
  call: 'pre_tool_call',
  result: 'transform_tool_result',
  prompt: 'pre_user_message',
} satisfies Record<Action, string>;

/** The event that a name stands for, also with a typo in it. */
export function intendedEvent(name: string): EventName | undefined {
  const nearest = nearestName(name, [...Object.keys(EVENTS), ...SIMILAR_EVENTS]);
  return nearest !== undefined && nearest in EVENTS ? (nearest as EventName) : undefined;
}
