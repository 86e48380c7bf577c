import type { ToolEffect } from './effects/effect';

/** What every core hook's payload has. */
export interface SessionPayload {
  sessionId: string;
  cwd?: string;
  /** Who the session serves, in a host with more than one user. */
  user?: string;
}

export interface SessionStartPayload extends SessionPayload {
  /** Whether the session continues an earlier conversation. */
  resumed?: boolean;
}

export interface ToolCallPayload extends SessionPayload {
  toolName: string;
  toolCallId?: string;
  /** The handler's own copy. To change them, return `{ args }` from `pre_tool_call`. */
  args: Readonly<Record<string, unknown>>;
  /** Filled in by the manager, unless the host gives it. */
  effect?: ToolEffect;
}

export type ToolStatus = 'ok' | 'blocked' | 'error';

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

export interface TurnPayload extends SessionPayload {
  userMessage: string;
  isFirstTurn?: boolean;
  model?: string;
  messages?: readonly ModelMessage[];
}

export interface ModelRequestPayload extends SessionPayload {
  model: string;
  messages: readonly ModelMessage[];
}

export interface TokenUsage {
  inputTokens: number;
  outputTokens: number;
}

export interface ModelResponsePayload extends SessionPayload {
  model: string;
  /** A count that the model's provider did not report is 0. */
  usage: TokenUsage;
  durationMs?: number;
  /** What the call threw, if it failed. */
  error?: unknown;
}

export interface ReplyPayload extends SessionPayload {
  userMessage?: string;
  reply: string;
}

export interface TurnEndPayload extends ReplyPayload {
  /** How many times in a row plugins have already made the agent go on. */
  continuations?: number;
}
