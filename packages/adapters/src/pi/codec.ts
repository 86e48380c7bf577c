import type { ContextEvent } from '@earendil-works/pi-coding-agent';
import type { MessageCodec, PastCall, ResponseCodec } from '../shared/codec';
import { contentText, replaceFirst, replaceText } from '../shared/text';
import type { Args } from '../shared/tool-calls';

export type Message = ContextEvent['messages'][number];
export type Reply = Extract<Message, { role: 'assistant' }>;

function toolCallIdsOf(message: Message): string[] {
  if (message.role === 'toolResult') return [message.toolCallId];
  if (message.role !== 'assistant') return [];
  return message.content.flatMap((part) => (part.type === 'toolCall' ? part.id : []));
}

function roleOf({ role }: Message): string {
  if (role === 'toolResult') return 'tool';
  return role === 'assistant' ? role : 'user';
}

/** A response is one part, the whole reply. */
export const CODEC: MessageCodec<Message> & ResponseCodec<Reply> = {
  textType: 'text',
  view: (messages) =>
    messages.map((message, index) => {
      // Context follows the user's message as a message of its own. An id keeps the two together.
      const pairs = [index, index + 1].filter((at) => messages[at]?.role === 'custom');
      return {
        role: roleOf(message),
        content: 'content' in message ? message.content : message,
        toolCallIds: [...toolCallIdsOf(message), ...pairs.map((at) => `context-${at}`)],
      };
    }),
  create: (_role, text) => ({ role: 'user', content: text, timestamp: Date.now() }),
  withContent(message, content) {
    if (!('content' in message)) return content as Message;
    const parts = typeof content === 'string' ? [{ type: 'text', text: content }] : content;
    return { ...message, content: parts } as Message;
  },
  withArguments: (message, replace) =>
    message.role === 'assistant' ? withArguments(message, replace) : message,

  read(reply) {
    const { input, cacheRead, cacheWrite, output } = reply.usage;
    const usage = {
      inputTokens: input + cacheRead + cacheWrite,
      outputTokens: output,
      cachedInputTokens: cacheRead,
      cacheWriteTokens: cacheWrite,
    };
    const text = contentText(reply.content, '');
    const reasoning = reply.content
      .map((part) => ('thinking' in part ? part.thinking : ''))
      .join('');
    if (reply.stopReason === 'error' || reply.stopReason === 'aborted')
      return {
        text,
        reasoning,
        error: new Error(reply.errorMessage),
        end: { usage, isFinal: false },
      };
    const calls = reply.content.flatMap((part) =>
      part.type === 'toolCall'
        ? { toolName: part.name, toolCallId: part.id, args: part.arguments }
        : [],
    );
    return { text, reasoning, calls, end: { usage, isFinal: calls.length === 0 } };
  },
  withText: (replies, text) =>
    replies.map((reply) => ({ ...reply, content: replaceText(reply.content, text) })),
  withReasoning: (replies, thinking) =>
    replies.map((reply) => ({
      ...reply,
      content: replaceFirst(
        reply.content,
        ({ type }) => type === 'thinking',
        () => ({ type: 'thinking' as const, thinking }),
      ),
    })),
  withReviews: (reply, reviews) =>
    withArguments(reply, ({ toolCallId }) => reviews.get(toolCallId)?.rewrite?.to),
};

function withArguments(reply: Reply, replace: (call: PastCall) => Args | undefined): Reply {
  const content = reply.content.map((part) => {
    const args = part.type === 'toolCall' && replace({ toolCallId: part.id, args: part.arguments });
    return args ? { ...part, arguments: args } : part;
  });
  return { ...reply, content } as Reply;
}
