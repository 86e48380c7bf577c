// What an agent sends to a hook on stdin.
import type { ModelMessage } from '@hermes/plugin-api';
import type { JsonObject } from './json-path';

/** What an event means, whatever an agent calls it. */
export type EventKind =
  | 'session-start'
  | 'turn-start'
  | 'command'
  | 'subagent-start'
  | 'subagent-stop'
  | 'compact'
  | 'before-model'
  | 'reply'
  | 'before-tool'
  | 'after-tool'
  | 'turn-end'
  | 'session-end';

/** An event, with the same fields for every agent. A field that the agent did not send is absent. */
export interface HookEvent {
  /** The agent's own name for the event, such as `PreToolUse`. */
  name: string;
  sessionId?: string;
  transcriptPath?: string;
  cwd?: string;
  permissionMode?: string;
  /** Where the Python Hermes runs the session, such as `cli`, `cron` or `subagent`. */
  platform?: string;
  /** How the session started, such as `startup` or `resume`. */
  source?: string;
  /** Why the session ended. */
  reason?: string;
  prompt?: string;
  expansionType?: string;
  commandName?: string;
  commandArgs?: string;
  commandSource?: string;
  /** The id of a subagent that shares its parent's session. */
  subagentId?: string;
  /** The name of a subagent's definition. */
  subagentType?: string;
  /** Why the history is shortened: `auto` or `manual`. */
  trigger?: string;
  /** The id of a subagent that has a session of its own. */
  childSessionId?: string;
  model?: string;
  /** What the model is about to get. */
  messages?: ModelMessage[];
  toolName?: string;
  toolInput?: JsonObject;
  toolCallId?: string;
  /** The tool's result, in the agent's own shape. */
  toolResponse?: unknown;
  /** How the call ended in the Python Hermes, such as `ok` or `blocked`. */
  toolStatus?: string;
  error?: string;
  isInterrupt?: boolean;
  durationMs?: number;
  /** The model's text: at the end of a turn or of a subagent, its last message. */
  reply?: string;
  /** Whether the turn went on because a hook blocked its end. */
  isContinuation?: boolean;
}

/** Where an agent puts each field of an event, as a dotted path. */
export type EventPaths = Partial<Record<keyof HookEvent, string>>;
