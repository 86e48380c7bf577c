import type { ToolEffect } from './effects/effect';

/** A coding agent that plugins are attached to. They run in a process beside it. */
export interface CodingAgent {
  /** As in `hermes attach`, such as `claude-code`. */
  name: string;
  title: string;
  /** Tells its process from any later one with the same id, if that is known. */
  process?: string;
  /** Whether the user sees a notice at the session's start. They see none at its end. */
  showsNotices: boolean;
}

/** What every core hook's payload has. */
export interface SessionPayload {
  sessionId: string;
  cwd?: string;
  /** Who the session serves, in a host with more than one user. */
  user?: string;
  /** It has no `user` and is not known to be the owner's, so it must share nothing with another session. */
  isAnonymous?: boolean;
  /**
   * The host named neither `user` nor `owner`, and only the session's first use shows whose it is.
   * This is set at a start, a release or an end that comes before that use. So is `isAnonymous`,
   * unless the conversation is known to be the owner's.
   */
  mayBeOwner?: boolean;
  codingAgent?: CodingAgent;
}

/** The payload of `on_session_start`. */
export interface SessionStartPayload extends SessionPayload {
  /** Whether the session continues an earlier conversation. */
  resumed?: boolean;
  /** The conversation never ended: a process released it, and this one takes it up. */
  wasReleased?: boolean;
}

/** The payload of `on_subagent_start`. The session is the parent's. */
export interface SubagentPayload extends SessionPayload {
  subagentId?: string;
  /** Set if the subagent has a session of its own. Otherwise its calls come in its parent's. */
  childSessionId?: string;
  /** The name of its definition, such as `review:reviewer`. */
  subagentType?: string;
}

/** The payload of `on_subagent_stop`. */
export interface SubagentStopPayload extends SubagentPayload {
  reply: string;
  /** How many times in a row plugins have already made the subagent go on. */
  continuations?: number;
}

/** The payload of `pre_compact`. */
export interface CompactPayload extends SessionPayload {
  /** `manual` if the user asked for it. */
  trigger: 'auto' | 'manual';
  /** The conversation before it is shortened, if the host has it. */
  messages?: readonly ModelMessage[];
}

/** The payload of `pre_tool_call`. */
export interface ToolCallPayload extends SessionPayload {
  toolName: string;
  toolCallId?: string;
  /** The subagent that makes the call, if the host says that one does. */
  subagent?: Pick<SubagentPayload, 'subagentId' | 'subagentType'>;
  /** The handler's own copy. To change them, return `{ args }` from `pre_tool_call`. */
  args: Readonly<Record<string, unknown>>;
  /** Filled in by the manager, unless the host passes it. */
  effect?: ToolEffect;
}

/** How a call ended. */
export type ToolStatus = 'ok' | 'blocked' | 'error';

/** The payload of `post_tool_call` and `transform_tool_result`. */
export interface ToolResultPayload extends ToolCallPayload {
  result: unknown;
  status?: ToolStatus;
  durationMs?: number;
}

/** A message of the conversation. Its content is in the form that the host's framework uses. */
export interface ModelMessage {
  role: string;
  content: unknown;
}

/** The payload of `pre_user_message` and `pre_llm_call`. */
export interface TurnPayload extends SessionPayload {
  userMessage: string;
  isFirstTurn?: boolean;
  /** The message names a command, which runs if the guards pass it. */
  isCommand?: boolean;
  /** The message is from the history. Guards have not seen it yet, and it starts no turn. */
  isEarlier?: boolean;
  model?: string;
  messages?: readonly ModelMessage[];
}

/** The payload of `pre_api_request`. */
export interface ModelRequestPayload extends SessionPayload {
  model: string;
  messages: readonly ModelMessage[];
}

/** The tokens that one call of a model used. */
export interface TokenUsage {
  inputTokens: number;
  outputTokens: number;
  /** Those of `inputTokens` that were read from the provider's cache, if any. */
  cachedInputTokens?: number;
  /** Those of `inputTokens` that were written to the provider's cache, if any. */
  cacheWriteTokens?: number;
}

/** The payload of `post_api_request`. */
export interface ModelResponsePayload extends SessionPayload {
  model: string;
  /** A count that the model's provider did not report is 0. */
  usage: TokenUsage;
  durationMs?: number;
  /** What the call threw, if it failed. */
  error?: unknown;
}

/** The payload of `transform_llm_output` and `post_llm_call`. */
export interface ReplyPayload extends SessionPayload {
  userMessage?: string;
  reply: string;
}

/** The payload of `pre_turn_end`. */
export interface TurnEndPayload extends ReplyPayload {
  /** How many times in a row plugins have already made the agent go on. */
  continuations?: number;
}
