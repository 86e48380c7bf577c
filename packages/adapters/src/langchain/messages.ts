import { isRecord } from '@hermes/plugin-api';
import {
  AIMessage,
  ChatMessage,
  HumanMessage,
  SystemMessage,
  ToolMessage,
  type BaseMessage,
} from '@langchain/core/messages';
import type { MessageFormat } from '../shared/messages';
import type { Args } from '../shared/offered-tools';
import { isSameJson, type Review } from '../shared/tool-calls';

/** The key of the reviews in a message's metadata, which a checkpoint keeps and no provider gets. */
const METADATA_KEY = 'hermes_reviews';

const ROLES: Record<string, string> = { human: 'user', ai: 'assistant' };

/** A copy of a message, with some fields changed. */
export function copyMessage<Message extends BaseMessage>(
  message: Message,
  changes: object,
): Message {
  const fields = Object.entries(message).filter(([key]) => !key.startsWith('lc_'));
  const Class = message.constructor as new (fields: object) => Message;
  return new Class({ ...Object.fromEntries(fields), ...changes });
}

function toolCallIdsOf(message: BaseMessage): string[] {
  if (ToolMessage.isInstance(message)) return [message.tool_call_id];
  return AIMessage.isInstance(message)
    ? (message.tool_calls ?? []).flatMap(({ id }) => id ?? [])
    : [];
}

export const MESSAGE_FORMAT: MessageFormat<BaseMessage> = {
  textType: 'text',
  view: (messages) =>
    messages.map((message) => ({
      role: ChatMessage.isInstance(message) ? message.role : (ROLES[message.type] ?? message.type),
      content: message.content,
      toolCallIds: toolCallIdsOf(message),
    })),
  create(role, text) {
    if (role === 'assistant') return new AIMessage(text);
    return role === 'system' ? new SystemMessage(text) : new HumanMessage(text);
  },
  withContent: (message, content) => copyMessage(message, { content }),
};

function reviewsIn(message: BaseMessage): Record<string, Review | undefined> {
  const reviews: unknown = (message.response_metadata as Args | undefined)?.[METADATA_KEY];
  return isRecord(reviews) ? (reviews as Record<string, Review>) : {};
}

/** Stores the reviews of a message's calls, and puts each rewrite in its call. */
export function withReviews(message: AIMessage, reviews: Map<string, Review>): AIMessage {
  if (reviews.size === 0) return message;
  const tool_calls = message.tool_calls?.map((call) => ({
    ...call,
    args: reviews.get(call.id ?? '')?.rewrite?.to ?? call.args,
  }));
  const response_metadata = {
    ...message.response_metadata,
    [METADATA_KEY]: Object.fromEntries(reviews),
  };
  // A streamed message would parse its calls from the chunks again.
  return copyMessage(message, { tool_calls, tool_call_chunks: undefined, response_metadata });
}

/** The review of a call of the latest message from the model. */
export function storedReview(messages: BaseMessage[], toolCallId: string): Review {
  const message = messages.findLast((each) => AIMessage.isInstance(each));
  return (message && reviewsIn(message)[toolCallId]) ?? {};
}

/** Shows the model the arguments that it wrote, or it would imitate a plugin's rewrite. */
export function withOriginalArguments(message: BaseMessage): BaseMessage {
  const reviews = reviewsIn(message);
  if (!AIMessage.isInstance(message) || Object.keys(reviews).length === 0) return message;
  const tool_calls = message.tool_calls?.map((call) => {
    const rewrite = reviews[call.id ?? '']?.rewrite;
    return rewrite && isSameJson(rewrite.to, call.args) ? { ...call, args: rewrite.from } : call;
  });
  return copyMessage(message, { tool_calls });
}
