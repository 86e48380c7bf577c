import { isRecord } from '@hermes/plugin-api';
import { AIMessage } from '@langchain/core/messages';
import { interrupt } from '@langchain/langgraph';
import type { HITLRequest, HITLResponse, ToolCallRequest } from 'langchain';
import { storedReview } from './codec';

/**
 * Pauses the graph as `humanInTheLoopMiddleware` does, if a plugin has asked about this call. Returns
 * the answer, or `undefined` if there is no question or, without a checkpointer, nobody to ask.
 *
 * The questions come from the checkpoint, so a resumed graph meets its interrupts in the same order.
 * The graph passes an answer without an id to every waiting call, so each lists all the questions.
 */
export function askPerson({ toolCall, state: { messages } }: ToolCallRequest): boolean | undefined {
  const calls = messages.findLast((message) => AIMessage.isInstance(message))?.tool_calls ?? [];
  const questions = calls.flatMap((call) => {
    const { reason } = storedReview(messages, call.id ?? '');
    return reason === undefined ? [] : { ...(call.id === toolCall.id ? toolCall : call), reason };
  });
  const position = questions.findIndex(({ id }) => id === toolCall.id);
  if (position < 0) return undefined;
  try {
    const answer = interrupt<HITLRequest, Partial<HITLResponse> | null>({
      actionRequests: questions.map(({ name, args, reason }) => ({
        name,
        args,
        description: reason,
      })),
      reviewConfigs: questions.map(({ name }) => ({
        actionName: name,
        allowedDecisions: ['approve', 'reject'],
      })),
    });
    const decisions = answer?.decisions ?? [];
    return decisions.length === questions.length && decisions[position]?.type === 'approve';
  } catch (error) {
    if (isRecord(error) && error.lc_error_code === 'MISSING_CHECKPOINTER') return undefined;
    throw error;
  }
}
