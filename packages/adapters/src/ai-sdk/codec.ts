import { isRecord } from '@hermes/plugin-api';
import type { ModelMessage, wrapLanguageModel } from 'ai';
import type { PartView, StepCodec } from '../shared/codec';
import { replaceFirst, replaceText } from '../shared/text';
import { readArguments, type Review } from '../shared/tool-calls';

export type Model = ReturnType<typeof wrapLanguageModel>;
export type CallOptions = Parameters<Model['doGenerate']>[0];
export type Generated = Awaited<ReturnType<Model['doGenerate']>>;
export type Streamed = Awaited<ReturnType<Model['doStream']>>;
export type StreamPart = Streamed['stream'] extends ReadableStream<infer Each> ? Each : never;
export type PromptMessage = CallOptions['prompt'][number];

/** A response that is not streamed is read as its content, and then a `finish` with the rest. */
export type Part =
  StreamPart | Generated['content'][number] | ({ type: 'finish' } & Omit<Generated, 'content'>);

/** The key of a call's review in its provider metadata, which the SDK keeps in the history. */
const METADATA_KEY = 'hermes';

const FINISH = {
  type: 'finish',
  finishReason: { unified: 'stop', raw: undefined },
  usage: {
    inputTokens: { total: 0, noCache: undefined, cacheRead: undefined, cacheWrite: undefined },
    outputTokens: { total: 0, text: undefined, reasoning: undefined },
  },
} as const;

/** The codec of `doGenerate`. */
export const CODEC: StepCodec<PromptMessage, Part> = {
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
  create: (role, text) => withContent({ role }, text),
  withContent,
  withArguments(message, replace) {
    if (!partsOf(message).some(storedReview)) return message;
    const content = partsOf(message).map((part) => {
      const review = storedReview(part);
      if (!review || !isRecord(part.providerOptions)) return part;
      const { [METADATA_KEY]: _, ...providerOptions } = part.providerOptions;
      // The part has the rewrite as the tool's schema parsed it, which may look like another edit.
      const call = { toolCallId: String(part.toolCallId), args: review.rewrite?.to, review };
      const input = part.type === 'tool-call' && replace(call);
      return { ...part, providerOptions, ...(input && { input }) };
    });
    return withContent(message, content);
  },

  read,
  withText: (parts, text) =>
    replaceFirst(
      replaceText(parts, text),
      ({ type }) => type === 'text-delta',
      (part) => ({ ...part, delta: text }),
    ).map(withoutRawBody),
  withReasoning: (parts, text) =>
    replaceFirst(
      parts,
      ({ type }) => type === 'reasoning' || type === 'reasoning-delta',
      (part) => ({ ...part, [part.type === 'reasoning' ? 'text' : 'delta']: text }),
    ).map((part) => withoutRawBody(withoutSignature(part))),
  withReviews(part, reviews) {
    const review = part.type === 'tool-call' && reviews.get(part.toolCallId);
    if (!review) return part;
    return {
      ...part,
      ...(review.rewrite && { input: JSON.stringify(review.rewrite.to) }),
      // The SDK answers a call whose input is not JSON with an error, and never hands it to the host.
      ...(review.refusal !== undefined && { input: `Blocked: ${review.refusal}` }),
      providerMetadata: {
        ...part.providerMetadata,
        [METADATA_KEY]: review as Record<string, never>,
      },
    };
  },
  fromText: (text) => [
    { type: 'text', text },
    { ...FINISH, warnings: [] },
  ],
  addUsage(end, earlier) {
    if (end.type !== 'finish' || earlier.type !== 'finish') return end;
    const inputTokens = addCounts(earlier.usage.inputTokens, end.usage.inputTokens);
    const outputTokens = addCounts(earlier.usage.outputTokens, end.usage.outputTokens);
    return { ...end, usage: { inputTokens, outputTokens } };
  },
};

/** The codec of `doStream`. */
export const STREAM_CODEC: typeof CODEC = {
  ...CODEC,
  fromText: (text) => [
    { type: 'stream-start', warnings: [] },
    { type: 'text-start', id: 'command' },
    { type: 'text-delta', id: 'command', delta: text },
    { type: 'text-end', id: 'command' },
    FINISH,
  ],
};

function read(part: Part): PartView {
  if (part.type === 'text') return { text: part.text };
  if (part.type === 'text-delta') return { text: part.delta };
  if (part.type === 'text-start' || part.type === 'text-end') return { text: '' };
  if (part.type === 'reasoning') return { reasoning: part.text };
  if (part.type === 'reasoning-delta') return { reasoning: part.delta };
  if (part.type === 'reasoning-start' || part.type === 'reasoning-end') return { reasoning: '' };
  if (part.type === 'raw') return { isRaw: true };
  if (part.type === 'error') return { error: part.error };
  if (part.type === 'tool-call') {
    const { toolName, toolCallId, input } = part;
    if (part.providerExecuted) return { providerTool: toolName };
    return { calls: [{ toolName, toolCallId, input, args: readArguments(input) }] };
  }
  if (part.type !== 'finish') return {};
  const { inputTokens, outputTokens } = part.usage;
  const usage = {
    inputTokens: inputTokens.total,
    outputTokens: outputTokens.total,
    cachedInputTokens: inputTokens.cacheRead,
    cacheWriteTokens: inputTokens.cacheWrite,
  };
  return { end: { usage, isFinal: part.finishReason.unified === 'stop' } };
}

/** The provider's raw body holds the text as the model wrote it. */
function withoutRawBody(part: Part): Part {
  return 'response' in part ? { ...part, response: { ...part.response, body: undefined } } : part;
}

/** A provider refuses changed reasoning that is signed, and skips reasoning that is not. */
function withoutSignature(part: Part): Part {
  if (!part.type.startsWith('reasoning') || !('providerMetadata' in part)) return part;
  const unsigned = Object.entries(part.providerMetadata ?? {}).filter(
    ([, fields]) => !('signature' in fields),
  );
  return { ...part, providerMetadata: Object.fromEntries(unsigned) };
}

function addCounts<Counts extends Record<string, number | undefined>>(a: Counts, b: Counts) {
  const sums = Object.keys({ ...a, ...b }).map((key) => [key, (a[key] ?? 0) + (b[key] ?? 0)]);
  return Object.fromEntries(sums) as Counts;
}

/** In a prompt, only a system message has a string for its content. */
export function withContent(message: { role: string }, content: unknown): PromptMessage {
  const isText = typeof content === 'string' && message.role !== 'system';
  const parts = isText ? [{ type: 'text', text: content }] : content;
  return { ...message, content: parts } as PromptMessage;
}

export function partsOf({ content }: { content: unknown }): Record<string, unknown>[] {
  return Array.isArray(content) ? content.filter(isRecord) : [];
}

export function storedReview({ providerOptions }: Record<string, unknown>): Review | undefined {
  const review = isRecord(providerOptions) && providerOptions[METADATA_KEY];
  return isRecord(review) ? review : undefined;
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
