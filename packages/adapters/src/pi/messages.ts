import type { ContextEvent } from '@earendil-works/pi-coding-agent';
import type { MessageFormat } from '../shared/messages';
import type { ToolCalls } from '../shared/tool-calls';

export type Message = ContextEvent['messages'][number];
export type Reply = Extract<Message, { role: 'assistant' }>;

/** The `customType` of the messages that this adapter adds to a session. */
export const CUSTOM_TYPE = 'hermes-plugins';

function toolCallIdsOf(message: Message): string[] {
  if (message.role === 'toolResult') return [message.toolCallId];
  if (message.role !== 'assistant') return [];
  return message.content.flatMap((part) => (part.type === 'toolCall' ? part.id : []));
}

function roleOf({ role }: Message): string {
  if (role === 'toolResult') return 'tool';
  return role === 'assistant' ? role : 'user';
}

export const MESSAGE_FORMAT: MessageFormat<Message> = {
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
};

/** Shows the model the arguments that it wrote, or it would imitate a plugin's rewrite. */
export function withOriginalArguments(message: Message, calls: ToolCalls): Message {
  if (message.role !== 'assistant') return message;
  const content = message.content.map((part) => {
    const original = part.type === 'toolCall' && calls.originalOf(part.id, part.arguments);
    return original ? { ...part, arguments: original } : part;
  });
  return { ...message, content } as Reply;
}
