import { isRecord } from '@hermes/plugin-api';
import { gateway, wrapLanguageModel, type LanguageModel } from 'ai';
import type { Conversation } from '../shared/conversation';
import { modelStep, wholeStep, type Step } from '../shared/model-step';
import type { ToolRules } from '../shared/tool-calls';
import {
  CODEC,
  STREAM_CODEC,
  type CallOptions,
  type Generated,
  type Model,
  type Part,
  type PromptMessage,
  type Streamed,
  type StreamPart,
} from './codec';

/** What `doGenerate` and `doStream` have in common. */
type StepBase = Omit<Step<PromptMessage, Part>, 'codec' | 'send'>;

/** Marks the point at which the provider has accepted a request. The SDK never gets this part. */
const OPENED: Part = { type: 'stream-start', warnings: [] };

/** Finds a model by its id as the SDK does. */
export function resolveModel(model: LanguageModel): Model {
  const provider = globalThis.AI_SDK_DEFAULT_PROVIDER ?? gateway;
  return (typeof model === 'string' ? provider.languageModel(model) : model) as Model;
}

/** The model for one step, between the hooks. */
export function hookedModel(
  conversation: Conversation,
  own: LanguageModel,
  rules: ReadonlyMap<string, ToolRules>,
  maxRetries = 2,
): Model {
  const model = resolveModel(own);
  let failures = 0;
  const stepOf = ({ prompt, abortSignal }: CallOptions): StepBase => ({
    model: model.modelId,
    history: prompt,
    signal: abortSignal,
    rulesOf: (toolName) => rules.get(toolName),
    keepsTurn: (error) => isRecord(error) && error.isRetryable === true && failures++ < maxRetries,
  });
  return wrapLanguageModel({
    model,
    middleware: {
      specificationVersion: model.specificationVersion,
      wrapGenerate: ({ params, model: inner }) =>
        generate(conversation, stepOf(params), inner, params),
      wrapStream: ({ params, model: inner }) => stream(conversation, stepOf(params), inner, params),
    },
  });
}

async function generate(
  conversation: Conversation,
  step: StepBase,
  model: Model,
  options: CallOptions,
): Promise<Generated> {
  const content = await wholeStep(conversation, {
    ...step,
    codec: CODEC,
    async send(prompt) {
      const { content: parts, ...rest } = await model.doGenerate({ ...options, prompt });
      return [...parts, { ...rest, type: 'finish' as const }];
    },
  });
  const { type, ...rest } = content.pop() as Part;
  return { ...rest, content } as Generated;
}

async function stream(
  conversation: Conversation,
  step: StepBase,
  model: Model,
  options: CallOptions,
): Promise<Streamed> {
  let opened: Streamed | undefined;
  const parts = modelStep(conversation, {
    ...step,
    codec: STREAM_CODEC,
    streams: true,
    isJson: options.responseFormat?.type === 'json',
    // The SDK retries only a stream that has not opened.
    keepsTurn: (error) => !opened && step.keepsTurn(error),
    async *send(prompt, draftEnd) {
      const response = await model.doStream({ ...options, prompt });
      opened ??= response;
      if (!draftEnd) yield OPENED;
      for await (const part of response.stream)
        if (!draftEnd || part.type !== 'stream-start') yield part;
    },
  }) as AsyncGenerator<StreamPart, void>;
  // Waiting here makes `doStream` reject if the request fails, so that the SDK can retry it.
  const first = await parts.next();
  return {
    ...opened,
    stream: new ReadableStream({
      start(controller) {
        if (!first.done && first.value !== OPENED) controller.enqueue(first.value);
      },
      async pull(controller) {
        const next = await parts.next();
        if (next.done) controller.close();
        else controller.enqueue(next.value);
      },
      async cancel() {
        await parts.return();
      },
    }),
  };
}
