import type { Conversation } from '../shared/conversation';

/** The event of the SDK's finish callback, which describes the last step. */
export interface Finished {
  text: string;
  finishReason?: string;
  steps?: { content: { type: string; toolCallId?: string; providerExecuted?: boolean }[] }[];
}

/** Ends the turn, unless a call still waits for an approval or for the host's own result. */
export async function endTurnAfter(conversation: Conversation, event: Finished): Promise<void> {
  if (event.finishReason === 'error') return conversation.endTurn();
  const parts = event.steps?.at(-1)?.content ?? [];
  const count = (...types: string[]) =>
    parts.filter(({ type, providerExecuted }) => types.includes(type) && !providerExecuted).length;
  // Version 7 answers a request at once where a host's rule has decided it.
  const isPaused =
    count('tool-approval-request') > count('tool-approval-response') ||
    count('tool-call') > count('tool-result', 'tool-error', 'tool-approval-response');
  if (!isPaused) await conversation.endTurn(event.text);
}
