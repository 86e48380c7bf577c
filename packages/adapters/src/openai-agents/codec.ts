import { Usage, type AgentInputItem, type StreamEvent } from '@openai/agents';
import type { NewCall, StepCodec } from '../shared/codec';
import { AdapterError } from '../shared/errors';
import { contentText, replaceText } from '../shared/text';
import { readArguments, type Args } from '../shared/tool-calls';

/** The event that holds a whole response. A response that is not streamed is read as one too. */
export type Done = Extract<StreamEvent, { type: 'response_done' }>;
type OutputItem = Done['response']['output'][number];

/** The name under which guards see the SDK's computer tool. */
export const COMPUTER = 'computer';

/** The `callId` of a tool's call or of its result. */
export function callIdOf(item: object): string | undefined {
  return 'callId' in item && typeof item.callId === 'string' ? item.callId : undefined;
}

export function toItems(input: string | AgentInputItem[]): AgentInputItem[] {
  return typeof input === 'string' ? [{ type: 'message', role: 'user', content: input }] : input;
}

function assistantItem(text: string) {
  const content = [{ type: 'output_text' as const, text }];
  return { type: 'message', role: 'assistant', status: 'completed', content } as const;
}

function roleOf(item: AgentInputItem): string {
  if ('role' in item) return item.role;
  return callIdOf(item) !== undefined && 'output' in item ? 'tool' : 'assistant';
}

export const CODEC: StepCodec<AgentInputItem, StreamEvent> = {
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
  withArguments(item, replace) {
    if (item.type !== 'function_call') return item;
    return withInput(
      item,
      replace({ toolCallId: item.callId, args: readArguments(item.arguments) }),
    );
  },

  read(event) {
    // The reply is read from the whole response, which the other events only repeat.
    if (event.type !== 'response_done') return { isRaw: event.type !== 'response_started' };
    const { output } = event.response;
    const usage = readUsage(event.response.usage);
    const text = output.map(replyText).join('');
    const calls = output.flatMap(callOf);
    const reasoning = output.map(reasoningOf).join('');
    return { text, reasoning, calls, end: { usage, isFinal: text !== '' && calls.length === 0 } };
  },
  withText: (events, text) => withOutput(events, (output) => withReply(output, text)),
  withReasoning: (events, text) =>
    withOutput(events, (output) => {
      const first = output.findIndex((item) => reasoningOf(item) !== '');
      // The API needs every item back, and finds the real reasoning by the item's id.
      return output.map((item, index) => {
        if (item.type !== 'reasoning') return item;
        const content = index === first ? [{ type: 'input_text' as const, text }] : [];
        return { ...item, content, rawContent: undefined };
      });
    }),
  withReviews(event, reviews) {
    if (event.type !== 'response_done') return event;
    const output = event.response.output.map((item) => {
      const { rewrite, refusal } = reviews.get(callIdOf(item) ?? '') ?? {};
      // The API takes only a screenshot as the answer, so the model cannot be told of a block.
      if (refusal !== undefined)
        throw new AdapterError('call-blocked', 'A plugin blocked a use of the computer:', refusal);
      if (item.type === 'computer_call') return { ...item, ...rewrite?.to };
      return item.type === 'function_call' ? withInput(item, rewrite?.to) : item;
    });
    return { ...event, response: { ...event.response, output } };
  },
  dropsReviews: true,
  fromText(text) {
    const response = { id: '', usage: new Usage(), output: [assistantItem(text)] };
    return [{ type: 'response_done', response }];
  },
  addUsage(end, earlier) {
    const { response } = end as Done;
    const usage = new Usage();
    for (const each of [(earlier as Done).response, response]) usage.add(new Usage(each.usage));
    return { ...(end as Done), response: { ...response, usage } };
  },
};

function readUsage({ inputTokens, outputTokens, inputTokensDetails }: Done['response']['usage']) {
  const sum = (key: string) => {
    const counts = [inputTokensDetails ?? []].flat().flatMap((details) => details[key] ?? []);
    return counts.length > 0 ? counts.reduce((a, b) => a + b) : undefined;
  };
  const cached = {
    cachedInputTokens: sum('cached_tokens'),
    cacheWriteTokens: sum('cache_write_tokens'),
  };
  return { inputTokens, outputTokens, ...cached };
}

function withOutput(events: StreamEvent[], change: (output: OutputItem[]) => OutputItem[]) {
  return events.map((event): StreamEvent => {
    if (event.type !== 'response_done') return event;
    const output = change(event.response.output);
    // The provider's raw response holds the text as the model wrote it.
    const response = { ...event.response, output, providerData: undefined };
    return { ...event, response, providerData: undefined };
  });
}

function withInput<Call extends { arguments: string }>(call: Call, args: Args | undefined): Call {
  return args ? { ...call, arguments: JSON.stringify(args) } : call;
}

/** A call of a shell or an editor has no `args` here, because its tool has it reviewed. */
function callOf(item: OutputItem): NewCall[] {
  if (item.type === 'function_call')
    return [{ toolName: item.name, toolCallId: item.callId, args: readArguments(item.arguments) }];
  if (item.type === 'computer_call') {
    const { callId: toolCallId, action, actions } = item;
    return [{ toolName: COMPUTER, toolCallId, args: actions ? { actions } : { action } }];
  }
  const toolCallId = callIdOf(item);
  return toolCallId === undefined ? [] : [{ toolName: item.type ?? '', toolCallId }];
}

function reasoningOf(item: OutputItem): string {
  if (item.type !== 'reasoning') return '';
  return [...item.content, ...(item.rawContent ?? [])].map(({ text }) => text).join('');
}

function replyText(item: OutputItem): string {
  return 'role' in item ? contentText(item.content, '') : '';
}

/** The first message with text gets all of it. */
function withReply(output: OutputItem[], text: string): OutputItem[] {
  const first = output.findIndex((item) => replyText(item) !== '');
  return output.flatMap((item, index): OutputItem[] => {
    if (!('role' in item) || replyText(item) === '') return [item];
    const content = replaceText(item.content, text).map(({ providerData, ...part }) => part);
    return index === first ? [{ ...item, content }] : [];
  });
}
