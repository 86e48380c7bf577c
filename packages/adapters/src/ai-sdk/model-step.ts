import { isRecord, type ContextEngine, type TokenUsage } from '@hermes/plugin-api';
import type { wrapLanguageModel } from 'ai';
import type { Conversation } from '../shared/conversation';
import { fitMessages } from '../shared/messages';
import { readArguments } from '../shared/tool-calls';
import { messageFormat, METADATA_KEY, withoutReviews } from './messages';
import type { ToolRules } from './tools';

export type Model = ReturnType<typeof wrapLanguageModel>;
export type CallOptions = Parameters<Model['doGenerate']>[0];
export type Generated = Awaited<ReturnType<Model['doGenerate']>>;
export type Usage = Generated['usage'];
type ToolCallPart = Extract<Generated['content'][number], { type: 'tool-call' }>;

export interface StepSettings {
  conversation: Conversation;
  rules: ReadonlyMap<string, ToolRules>;
  contextEngine?: ContextEngine;
  /** How often the SDK tries a failed call again. */
  maxRetries?: number;
}

export const NO_USAGE: Usage = {
  inputTokens: { total: 0, noCache: undefined, cacheRead: undefined, cacheWrite: undefined },
  outputTokens: { total: 0, text: undefined, reasoning: undefined },
};

export function tokensOf({ inputTokens, outputTokens }: Usage): Partial<TokenUsage> {
  return { inputTokens: inputTokens.total, outputTokens: outputTokens.total };
}

/** A step that plugins made go on has called the model more than once, and is billed for it all. */
export function addUsage(earlier: Usage | undefined, usage: Usage): Usage {
  if (!earlier) return usage;
  const add = <Counts extends Record<string, number | undefined>>(a: Counts, b: Counts) =>
    Object.fromEntries(
      Object.keys({ ...a, ...b }).map((key) => [key, (a[key] ?? 0) + (b[key] ?? 0)]),
    ) as Counts;
  return {
    inputTokens: add(earlier.inputTokens, usage.inputTokens),
    outputTokens: add(earlier.outputTokens, usage.outputTokens),
  };
}

/** What one step of the SDK's loop does around the model, whether it streams or not. */
export class ModelStep {
  readonly conversation: Conversation;
  #failures = 0;

  constructor(
    private readonly modelId: string,
    private readonly settings: StepSettings,
  ) {
    this.conversation = settings.conversation;
  }

  /** Sends the prompt that plugins have made, unless one blocks it. Call `done` at the response's end. */
  async send<Response>(
    options: CallOptions,
    call: (options: CallOptions) => PromiseLike<Response>,
  ) {
    const { conversation } = this;
    const { contextEngine, maxRetries = 2 } = this.settings;
    const format = messageFormat<CallOptions['prompt'][number]>();
    const whole = conversation.transcript.apply(options.prompt.map(withoutReviews), format);
    const start = whole.findIndex(({ role }) => role !== 'system');
    const fitted = await fitMessages(contextEngine, whole.slice(start), format);
    const prompt = [...whole.slice(0, start), ...fitted];
    const done = await conversation.startModelCall(this.modelId, prompt);
    try {
      return { response: await call({ ...options, prompt }), done };
    } catch (error) {
      await done({ error });
      // The SDK calls no finish callback after an error.
      const isRetried =
        isRecord(error) && error.isRetryable === true && this.#failures++ < maxRetries;
      if (!isRetried) await conversation.endTurn();
      throw error;
    }
  }

  /** Shows a call to the guards before the SDK checks its schema and its need for approval. */
  async review(part: ToolCallPart, signal?: AbortSignal): Promise<ToolCallPart> {
    const { toolName, toolCallId } = part;
    const { calls, transcript } = this.conversation;
    transcript.addToolCall(toolCallId);
    calls.restore(toolCallId, {});
    const rules = this.settings.rules.get(toolName);
    const args = readArguments(part.input);
    if (!rules || !args || part.providerExecuted) return part;
    // The SDK reports or repairs arguments that do not fit, and the guards see a repair in `execute`.
    const [parsed] = await Promise.allSettled([rules.parse?.(structuredClone(args))]);
    if (parsed.status === 'rejected') return part;

    const { blocked, ...review } = await calls.review({
      ...rules,
      toolName,
      toolCallId,
      args,
      signal,
    });
    if (Object.keys(review).length === 0) return part;
    return {
      ...part,
      ...(review.rewrite && { input: JSON.stringify(review.rewrite.to) }),
      providerMetadata: {
        ...part.providerMetadata,
        [METADATA_KEY]: review as Record<string, never>,
      },
    };
  }
}
