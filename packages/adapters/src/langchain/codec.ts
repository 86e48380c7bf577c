import { isRecord } from '@hermes/plugin-api';
import {
  AIMessage,
  ChatMessage,
  HumanMessage,
  mergeUsageMetadata,
  SystemMessage,
  ToolMessage,
  type BaseMessage,
} from '@langchain/core/messages';
import { joinTexts } from '@hermes/system';
import type { StepCodec } from '../shared/codec';
import { AdapterError } from '../shared/errors';
import { contentText, replaceFirst, replaceText } from '../shared/text';
import { readArguments, type Args, type Review } from '../shared/tool-calls';

/** What the model node returns in place of a message when the agent has a `responseFormat`. */
interface Structured {
  structuredResponse: unknown;
  messages: AIMessage[];
}

/** A middleware gets each response whole, so it has one part. */
export type Response = AIMessage | Structured;

/** The key of the reviews in a message's metadata, which a checkpoint keeps and no provider gets. */
const METADATA_KEY = 'hermes_reviews';

/** The fields of a block of reasoning that hold none of its text. */
const OPAQUE_FIELDS = ['type', 'id', 'status', 'signature', 'encrypted_content'];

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
  if (!AIMessage.isInstance(message)) return [];
  return (message.tool_calls ?? []).flatMap(({ id }) => id ?? []);
}

export const CODEC: StepCodec<BaseMessage, Response> = {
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
  withArguments(message, replace) {
    const reviews = reviewsIn(message);
    if (!AIMessage.isInstance(message) || Object.keys(reviews).length === 0) return message;
    const tool_calls = message.tool_calls?.map((call) => {
      const { id: toolCallId = '', args } = call;
      const review = reviews[toolCallId] ?? {};
      return { ...call, args: replace({ toolCallId, args, review }) ?? args };
    });
    return copyMessage(message, { tool_calls });
  },

  read(response) {
    const counts = usageOf(response);
    const usage = {
      inputTokens: counts?.input_tokens,
      outputTokens: counts?.output_tokens,
      cachedInputTokens: counts?.input_token_details?.cache_read,
      cacheWriteTokens: counts?.input_token_details?.cache_creation,
    };
    const reasoning = messagesOf(response).map(reasoningOf).join('');
    // Plugins see a structured response as JSON text.
    if (isStructured(response)) {
      const text = JSON.stringify(response.structuredResponse);
      return { text, reasoning, end: { usage, isFinal: true } };
    }
    const { content, tool_calls: calls = [] } = response;
    return {
      text: contentText(content, ''),
      reasoning,
      calls: calls.flatMap(({ id, name, args }) =>
        id === undefined ? [] : { toolName: name, toolCallId: id, args },
      ),
      end: { usage, isFinal: calls.length === 0 },
    };
  },
  withText: (responses, text) =>
    responses.map((each) => (isStructured(each) ? withJson(each, text) : withText(each, text))),
  withReasoning: (responses, text) =>
    responses.map((each) =>
      isStructured(each)
        ? withJson(each, JSON.stringify(each.structuredResponse))
        : withReasoning(each, text),
    ),
  withReviews: (response, reviews) =>
    isStructured(response) ? response : withReviews(response, reviews),
  fromText: (text) => [new AIMessage(text)],
  addUsage(end, earlier) {
    const usage_metadata = mergeUsageMetadata(usageOf(earlier), usageOf(end));
    if (!isStructured(end)) return copyMessage(end, { usage_metadata });
    const messages = end.messages.map((message, index) =>
      index === 0 ? copyMessage(message, { usage_metadata }) : message,
    );
    return { ...end, messages };
  },
};

function isStructured(response: Response): response is Structured {
  return 'structuredResponse' in response;
}

/** The first is the model's own. */
export function messagesOf(response: Response): AIMessage[] {
  return isStructured(response) ? response.messages : [response];
}

function usageOf(response: Response) {
  return messagesOf(response)[0]?.usage_metadata;
}

/** Providers put it in a block of the content, beside the content, or both. */
function reasoningOf({ content, additional_kwargs: extras }: AIMessage): string {
  const blocks = Array.isArray(content) ? content.filter(isReasoning) : [];
  const texts = [...blocks, extras.reasoning, extras.reasoning_content].map((each) =>
    joinTexts(each ?? '', OPAQUE_FIELDS),
  );
  return [...new Set(texts)].join('');
}

function isReasoning(block: unknown): boolean {
  return isRecord(block) && (block.type === 'reasoning' || block.type === 'thinking');
}

/** The new block is LangChain's standard one, which no provider takes for signed reasoning. */
function withReasoning(message: AIMessage, text: string): AIMessage {
  const { reasoning, reasoning_content, ...extras } = message.additional_kwargs;
  const { output, ...response_metadata } = message.response_metadata;
  const content = Array.isArray(message.content)
    ? replaceFirst<unknown>(message.content, isReasoning, () => ({
        type: 'reasoning',
        reasoning: text,
      }))
    : message.content;
  const additional_kwargs = {
    ...extras,
    // OpenAI needs its item back, and finds the real reasoning by the item's id.
    ...(isRecord(reasoning) && { reasoning: { ...reasoning, summary: [], content: undefined } }),
    ...(reasoning_content !== undefined && { reasoning_content: text }),
  };
  return copyMessage(message, { content, additional_kwargs, response_metadata });
}

function withText(message: AIMessage, text: string): AIMessage {
  const content = typeof message.content === 'string' ? text : replaceText(message.content, text);
  // With OpenAI's Responses API, the metadata repeats the text as the model wrote it.
  const { output, ...response_metadata } = message.response_metadata;
  return copyMessage(message, { content, response_metadata });
}

/** The response's messages repeat what the model wrote, so one new message replaces them. */
function withJson(response: Structured, text: string): Structured {
  const structuredResponse = readArguments(text);
  const problem = 'A plugin replaced the structured response with:';
  if (!structuredResponse) throw new AdapterError('reply-withheld', problem, text);
  const message = new AIMessage({ content: text, usage_metadata: usageOf(response) });
  return { structuredResponse, messages: [message] };
}

function reviewsIn(message: BaseMessage): Record<string, Review | undefined> {
  const reviews: unknown = (message.response_metadata as Args | undefined)?.[METADATA_KEY];
  return isRecord(reviews) ? (reviews as Record<string, Review>) : {};
}

function withReviews(message: AIMessage, reviews: ReadonlyMap<string, Review>): AIMessage {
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
