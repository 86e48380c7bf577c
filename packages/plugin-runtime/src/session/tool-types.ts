import type {
  Awaitable,
  GateOutcome,
  ToolCallPayload,
  ToolEffect,
  ToolStatus,
} from '@hermes/plugin-api';
import type { ApprovalRequest, Approver } from '../hooks/approval';

export interface ToolOptions {
  /** Default: a new id. */
  toolCallId?: string;
  signal?: AbortSignal;
  /** The folder that the call runs in, if that is no longer the session's. */
  cwd?: string;
  /** The subagent that makes the call, if one does. */
  subagent?: ToolCallPayload['subagent'];
  /** What the call does, where the manager's `describeTool` cannot tell. */
  effect?: ToolEffect;
  /** Asks the user about this call, in place of the session's approver. */
  approve?: Approver;
  /** Arguments that the user has already approved. They answer an ask for these, and for no others. */
  approved?: unknown;
  /** Checks arguments that a plugin rewrote, and returns those to go on with. A throw blocks the call. */
  checkRewrite?: (args: Record<string, unknown>) => Awaitable<Record<string, unknown>>;
}

export interface BeforeToolOptions extends ToolOptions {
  /** The call is of a tool from `plugins.tools`, whose own schema and effect then apply. */
  pluginTool?: boolean;
}

/** A call that has been through the guards. Unless it is blocked, run the tool with its `args`. */
export type ToolCall<Args = Record<string, unknown>> = GateOutcome<Args> & {
  toolName: string;
  toolCallId: string;
  cwd?: string;
  subagent?: ToolCallPayload['subagent'];
  effect?: ToolEffect;
  /** From `checkTool` only: the call is blocked just until the user approves this. */
  ask?: ApprovalRequest;
  /** The call is blocked because it was aborted, or because its arguments do not fit its schema. */
  error?: unknown;
};

/** How a tool that the host ran has ended: with a `result`, or with the `error` that it threw. */
export interface ToolReport {
  result?: unknown;
  error?: unknown;
  /** Default: `error` if there is one, else `ok`. */
  status?: ToolStatus;
  /** Default: the time since `beforeTool` allowed the call. */
  durationMs?: number;
  /** Plugins have already been told of this call's end, so only the transforms run. */
  isRepeated?: boolean;
}

export interface ToolOutcome {
  status: ToolStatus;
  /** For the model: the tool's result, the reason for a block, or an error's message. */
  result: unknown;
  /** The thrown value itself. While a plugin transforms results, it is not enumerable. */
  error?: unknown;
  /** The plugin that blocked the call or, failing that, withheld its result. It is not enumerable. */
  plugin?: string;
  /** A transform failed, so `result` is only a sentence that says so. */
  withheld?: true;
}
