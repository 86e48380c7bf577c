import { gateway, wrapLanguageModel, type LanguageModel } from 'ai';
import { contentText, replaceText } from '../shared/text';
import {
  addUsage,
  ModelStep,
  NO_USAGE,
  tokensOf,
  type CallOptions,
  type Generated,
  type Model,
  type StepSettings,
  type Usage,
} from './model-step';
import { streamStep } from './stream';

/** Finds a model by its id as the SDK does. */
export function resolveModel(model: LanguageModel): Model {
  const provider = globalThis.AI_SDK_DEFAULT_PROVIDER ?? gateway;
  return (typeof model === 'string' ? provider.languageModel(model) : model) as Model;
}

/** The model for one step, between the hooks. */
export function hookedModel(given: LanguageModel, settings: StepSettings): Model {
  const model = resolveModel(given);
  const step = new ModelStep(model.modelId, settings);
  return wrapLanguageModel({
    model,
    middleware: {
      specificationVersion: model.specificationVersion,
      wrapGenerate: ({ params, model: inner }) => generateStep(step, inner, params),
      wrapStream: ({ params, model: inner }) => streamStep(step, inner, params),
    },
  });
}

async function generateStep(
  step: ModelStep,
  model: Model,
  options: CallOptions,
): Promise<Generated> {
  const { conversation } = step;
  if (conversation.commandReply !== undefined) {
    const content = [{ type: 'text' as const, text: conversation.commandReply }];
    return {
      content,
      finishReason: { unified: 'stop', raw: undefined },
      usage: NO_USAGE,
      warnings: [],
    };
  }
  let usage: Usage | undefined;
  for (;;) {
    const { response, done } = await step.send(options, (sent) => model.doGenerate(sent));
    await done({ usage: tokensOf(response.usage) });
    usage = addUsage(usage, response.usage);

    const written = contentText(response.content, '');
    const text = await conversation.transformReply(written);
    const content: Generated['content'] = [];
    for (const part of text === written ? response.content : replaceText(response.content, text))
      content.push(part.type === 'tool-call' ? await step.review(part, options.abortSignal) : part);

    const isLast =
      response.finishReason.unified === 'stop' &&
      !content.some((part) => part.type === 'tool-call' && !part.providerExecuted);
    if (isLast && (await conversation.goesOn(text))) continue;
    // The provider's raw body holds the text as the model wrote it.
    const raw = text !== written && { response: { ...response.response, body: undefined } };
    return { ...response, ...raw, content, usage };
  }
}
