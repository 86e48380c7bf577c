import { isRecord } from '@hermes/plugin-api';
import { gateway, wrapLanguageModel, type LanguageModel, type LanguageModelMiddleware } from 'ai';
import type { Conversation } from '../shared/conversation';
import { modelStep, wholeStep } from '../shared/model-step';
import type { ToolRules } from '../shared/tool-calls';
import {
  CODEC,
  STREAM_CODEC,
  type CallOptions,
  type Generated,
  type Model,
  type Part,
  type Streamed,
  type StreamPart,
} from './codec';
import { withCheckedResults } from './host-tools';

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
  const resolved = resolveModel(own);
  let failures = 0;
  const willRetry = (error: unknown) =>
    isRecord(error) && error.isRetryable === true && failures++ < maxRetries;
  const stepOf = async ({ prompt, abortSignal }: CallOptions) => ({
    model: resolved.modelId,
    history: await withCheckedResults(conversation, rules, prompt),
    signal: abortSignal,
    rulesOf: (toolName: string) => rules.get(toolName),
  });

  const wrapGenerate: LanguageModelMiddleware['wrapGenerate'] = async ({ params, model }) => {
    const content = await wholeStep(conversation, {
      ...(await stepOf(params)),
      codec: CODEC,
      keepsTurn: willRetry,
      async send(prompt) {
        const { content: parts, ...rest } = await model.doGenerate({ ...params, prompt });
        return [...parts, { ...rest, type: 'finish' as const }];
      },
    });
    const { type, ...rest } = content.pop() as Part;
    return { ...rest, content } as Generated;
  };

  const wrapStream: LanguageModelMiddleware['wrapStream'] = async ({ params, model }) => {
    let opened: Streamed | undefined;
    const parts = modelStep(conversation, {
      ...(await stepOf(params)),
      codec: STREAM_CODEC,
      streams: true,
      isJson: params.responseFormat?.type === 'json',
      // The SDK retries only a stream that has not opened.
      keepsTurn: (error) => !opened && willRetry(error),
      async *send(prompt, draftEnd) {
        const response = await model.doStream({ ...params, prompt });
        opened ??= response;
        if (!draftEnd) yield OPENED;
        for await (const part of response.stream)
          if (!draftEnd || part.type !== 'stream-start') yield part;
      },
    });
    const stream = await openStream(parts as AsyncGenerator<StreamPart, void>);
    return { ...opened, stream };
  };

  const { specificationVersion } = resolved;
  const middleware = { specificationVersion, wrapGenerate, wrapStream };
  return wrapLanguageModel({ model: resolved, middleware });
}

/** Waits for the first part, so that `doStream` rejects if the request fails and the SDK can retry it. */
async function openStream(parts: AsyncGenerator<StreamPart, void>): Promise<Streamed['stream']> {
  const first = await parts.next();
  return new ReadableStream({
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
  });
}
