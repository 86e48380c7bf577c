import { errorMessage, printable, type Awaitable } from '@hermes/plugin-api';
import { untilAborted } from '@hermes/system';

/** A question for the user: may this call run with these arguments? */
export interface ApprovalRequest {
  /** The plugin that asks, or the first of them. */
  plugin: string;
  /** One line for each reason, if several plugins ask. */
  reason: string;
  toolName: string;
  args: Record<string, unknown>;
}

/** The second argument of an approver. */
export interface ApprovalContext {
  sessionId?: string;
  toolCallId?: string;
  /** Aborts when the answer is no longer needed. */
  signal: AbortSignal;
}

/** Asks the user. Only `true` approves. It has no deadline. */
export type Approver = (request: ApprovalRequest, context: ApprovalContext) => Awaitable<boolean>;

/** Returns the reason to block the call, or `undefined` if it is approved. */
export async function askApprover(
  approve: Approver | undefined,
  request: ApprovalRequest,
  context: ApprovalContext,
): Promise<string | undefined> {
  const { reason } = request;
  if (!approve) return `This call needs approval, and there is nobody to ask: ${reason}`;
  try {
    const answer: unknown = await untilAborted(approve(request, context), context.signal);
    return answer === true ? undefined : `The user did not approve this call: ${reason}`;
  } catch (error) {
    return `This call needs approval, and asking for it failed: ${errorMessage(error)}`;
  }
}

/** The question for a dialog that shows only text. It holds the whole of the final arguments. */
export function describeRequest({ plugin, reason, toolName, args }: ApprovalRequest): string {
  const text = `${plugin}: ${reason}\n\nRun ${toolName} with ${JSON.stringify(args, null, 2)}?`;
  return text.split('\n').map(printable).join('\n');
}
