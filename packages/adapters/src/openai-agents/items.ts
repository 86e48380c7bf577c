import type { AgentInputItem } from '@openai/agents';
import type { MessageFormat } from '../shared/messages';
import { readArguments, type ToolCalls } from '../shared/tool-calls';

/** The `callId` of a tool's call or of its result. */
export function callIdOf(item: object): string | undefined {
  return 'callId' in item && typeof item.callId === 'string' ? item.callId : undefined;
}

export function toItems(input: string | AgentInputItem[]): AgentInputItem[] {
  return typeof input === 'string' ? [{ type: 'message', role: 'user', content: input }] : input;
}

export function assistantItem(text: string) {
  const content = [{ type: 'output_text' as const, text }];
  return { type: 'message', role: 'assistant', status: 'completed', content } as const;
}

function roleOf(item: AgentInputItem): string {
  if ('role' in item) return item.role;
  return callIdOf(item) !== undefined && 'output' in item ? 'tool' : 'assistant';
}

export const ITEM_FORMAT: MessageFormat<AgentInputItem> = {
  textType: 'input_text',
  view: (items) =>
    items.map((item, index) => {
      // The API refuses a reasoning item without the item that follows it, so they share an id.
      const pairs = [index - 1, index].filter((at) => items[at]?.type === 'reasoning');
      return {
        role: roleOf(item),
        content: 'role' in item ? item.content : 'output' in item ? item.output : item,
        toolCallIds: [callIdOf(item) ?? [], pairs.map((at) => `reasoning-${at}`)].flat(),
      };
    }),
  create: (role, text) =>
    role === 'assistant'
      ? assistantItem(text)
      : { type: 'message', role: role === 'system' ? role : 'user', content: text },
  withContent(item, content) {
    if (!('role' in item))
      return ('output' in item ? { ...item, output: content } : content) as AgentInputItem;
    const isReply = item.role === 'assistant' && typeof content === 'string';
    return {
      ...item,
      content: isReply ? assistantItem(content).content : content,
    } as AgentInputItem;
  },
};

/** Shows the model the arguments that it wrote, or it would imitate a plugin's rewrite. */
export function withOriginalArguments(item: AgentInputItem, calls: ToolCalls): AgentInputItem {
  if (item.type !== 'function_call' || !calls.reviewOf(item.callId).rewrite) return item;
  const original = calls.originalOf(item.callId, readArguments(item.arguments));
  return original ? { ...item, arguments: JSON.stringify(original) } : item;
}
