import { isRecord } from '@hermes/plugin-api';
import type { ModelMessage } from 'ai';
import type { MessageFormat } from '../shared/messages';
import { contentText } from '../shared/text';
import type { Review } from '../shared/tool-calls';

/** The key of a call's review in its provider metadata, which the SDK keeps in the history. */
export const METADATA_KEY = 'hermes';

interface Message {
  role: string;
  content: unknown;
}

function partsOf({ content }: Message): Record<string, unknown>[] {
  return Array.isArray(content) ? content.filter(isRecord) : [];
}

/** For the host's messages, and for the prompt that the SDK makes of them. */
export function messageFormat<Each extends Message>(): MessageFormat<Each> {
  return {
    textType: 'text',
    view: (messages) =>
      messages.map((message) => ({
        role: message.role,
        content: message.content,
        // An approval names its call in the request, and only itself in the answer.
        toolCallIds: partsOf(message)
          .flatMap(({ toolCallId, approvalId }) => [toolCallId, approvalId])
          .filter((id) => typeof id === 'string'),
      })),
    create: (role, text) => withContent({ role }, text) as Each,
    withContent: (message, content) => withContent(message, content) as Each,
  };
}

/** In a prompt, only a system message has a string for its content. */
function withContent(message: { role: string }, content: unknown): Message {
  const isText = typeof content === 'string' && message.role !== 'system';
  return { ...message, content: isText ? [{ type: 'text', text: content }] : content };
}

export function lastUserText(messages: readonly Message[]): string {
  return contentText(messages.findLast(({ role }) => role === 'user')?.content);
}

/** Whether the messages end with approvals or tool results, and so go on with a paused turn. */
export function isResumed(messages: readonly Message[]): boolean {
  return messages.findLast(({ role }) => role !== 'system')?.role === 'tool';
}

function storedReview({ providerOptions }: Record<string, unknown>): Review | undefined {
  const review = isRecord(providerOptions) && providerOptions[METADATA_KEY];
  return isRecord(review) ? review : undefined;
}

/** Shows the model the arguments that it wrote, or it would imitate a plugin's rewrite. */
export function withoutReviews<Each extends Message>(message: Each): Each {
  if (!partsOf(message).some(storedReview)) return message;
  const content = partsOf(message).map((part) => {
    const review = storedReview(part);
    if (!review || !isRecord(part.providerOptions)) return part;
    const { [METADATA_KEY]: _, ...providerOptions } = part.providerOptions;
    const original = part.type === 'tool-call' && review.rewrite;
    return { ...part, providerOptions, ...(original && { input: original.from }) };
  });
  return { ...message, content };
}

/** The stored review of a call that the last message approves, or `undefined` if it does not. */
export function approvedReview({
  messages = [],
  toolCallId,
}: {
  messages?: readonly ModelMessage[];
  toolCallId: string;
}): Review | undefined {
  const answers = messages.slice(-1).flatMap(partsOf);
  const parts = messages.flatMap(partsOf).filter((part) => part.toolCallId === toolCallId);
  const request = parts.at(-1);
  const isApproved =
    request?.type === 'tool-approval-request' &&
    answers.some(
      ({ approvalId, approved }) => approvalId === request.approvalId && approved === true,
    );
  const call = parts.findLast(({ type }) => type === 'tool-call');
  return isApproved && call ? (storedReview(call) ?? {}) : undefined;
}
