import { AIMessage, mergeUsageMetadata, type UsageMetadata } from '@langchain/core/messages';
import { Runnable } from '@langchain/core/runnables';
import { tool } from '@langchain/core/tools';
import type { ModelRequest, WrapModelCallHandler } from 'langchain';
import type { Conversation } from '../shared/conversation';
import { AdapterError } from '../shared/errors';
import { fitMessages } from '../shared/messages';
import { offeredTools, warnUnreachable, type Plugins } from '../shared/offered-tools';
import { contentText, replaceText } from '../shared/text';
import { readArguments, type Review } from '../shared/tool-calls';
import { copyMessage, MESSAGE_FORMAT, withOriginalArguments, withReviews } from './messages';
import { modelName, unstreamed } from './model';

/** What the handler gives in place of a message when the agent has a `responseFormat`. */
interface Structured {
  structuredResponse: unknown;
  messages: AIMessage[];
}

const isStructured = (response: object): response is Structured => 'structuredResponse' in response;

/** One visit to the graph's model node, which calls the model again if a plugin makes it go on. */
export async function callModel(
  plugins: Plugins,
  conversation: Conversation,
  given: ModelRequest,
  handler: WrapModelCallHandler,
): Promise<AIMessage> {
  if (conversation.commandReply !== undefined) return new AIMessage(conversation.commandReply);
  const { request, pluginToolNames } = withPluginTools(plugins, conversation, given);
  const model = conversation.holdsText ? unstreamed(request.model) : request.model;

  let drafts: UsageMetadata | undefined;
  for (;;) {
    const history = conversation.transcript.apply(
      request.messages.map(withOriginalArguments),
      MESSAGE_FORMAT,
    );
    const messages = await fitMessages(plugins.contextEngine, history, MESSAGE_FORMAT);
    const done = await conversation.startModelCall(
      modelName(request.model),
      MESSAGE_FORMAT.view(messages),
    );
    let response: AIMessage | Structured;
    try {
      response = await handler({ ...request, model, messages });
    } catch (error) {
      await done({ error });
      throw error;
    }
    const usage = (isStructured(response) ? response.messages[0] : response)?.usage_metadata;
    await done({ usage: { inputTokens: usage?.input_tokens, outputTokens: usage?.output_tokens } });

    const { reply, text } = isStructured(response)
      ? await transformStructured(conversation, response)
      : await transformMessage(conversation, response);
    if (AIMessage.isInstance(reply) && reply.tool_calls?.length)
      return withUsage(
        await reviewCalls(conversation, reply, pluginToolNames, request.runtime.signal),
        drafts,
      );
    if (!(await conversation.goesOn(text)))
      return AIMessage.isInstance(reply)
        ? withUsage(reply, drafts)
        : (reply as unknown as AIMessage);
    drafts = mergeUsageMetadata(drafts, usage);
  }
}

/** The plugins' tools join at each call, so a reload needs no new agent. The agent's own win a clash. */
function withPluginTools(plugins: Plugins, { session }: Conversation, request: ModelRequest) {
  for (const own of request.tools) {
    const name = String(own.name ?? (own as { type?: unknown }).type);
    if (!Runnable.isRunnable(own)) warnUnreachable(session, name, 'the provider runs it');
  }
  const offered = offeredTools(plugins, session).filter(
    ({ name }) => !request.tools.some((own) => own.name === name),
  );
  // These only describe the tools to the model. The middleware runs them.
  const added = offered.map(({ name, description, parameters }) =>
    tool(() => '', { name, description, schema: parameters }),
  );
  return {
    request: { ...request, tools: [...request.tools, ...added] },
    pluginToolNames: offered.filter(({ run }) => !run).map(({ name }) => name),
  };
}

async function transformMessage(conversation: Conversation, message: AIMessage) {
  const written = contentText(message.content, '');
  const text = await conversation.transformReply(written);
  if (text === written) return { reply: message, text };
  const content = typeof message.content === 'string' ? text : replaceText(message.content, text);
  // With OpenAI's Responses API, the metadata repeats the text as the model wrote it.
  const { output, ...response_metadata } = message.response_metadata;
  return { reply: copyMessage(message, { content, response_metadata }), text };
}

/** Plugins see a structured response as JSON text. The messages that repeat it go if they change it. */
async function transformStructured(conversation: Conversation, response: Structured) {
  const written = JSON.stringify(response.structuredResponse);
  const text = await conversation.transformReply(written);
  if (text === written) return { reply: response, text };
  const structuredResponse = readArguments(text);
  if (!structuredResponse)
    throw new AdapterError(
      'reply-withheld',
      'A plugin replaced the structured response with:',
      text,
    );
  const { usage_metadata } = response.messages[0] ?? {};
  return {
    reply: { structuredResponse, messages: [new AIMessage({ content: text, usage_metadata })] },
    text,
  };
}

/** Shows the calls to the guards before any other middleware has a person review them. */
async function reviewCalls(
  { calls, transcript }: Conversation,
  message: AIMessage,
  pluginToolNames: string[],
  signal: AbortSignal | undefined,
): Promise<AIMessage> {
  const reviews = new Map<string, Review>();
  for (const { id: toolCallId, name: toolName, args } of message.tool_calls ?? []) {
    if (toolCallId === undefined) continue;
    transcript.addToolCall(toolCallId);
    const pluginTool = pluginToolNames.includes(toolName);
    const { blocked, ...review } = await calls.review({
      toolName,
      toolCallId,
      args,
      pluginTool,
      signal,
    });
    if (Object.keys(review).length > 0) reviews.set(toolCallId, review);
  }
  // The graph stops at an abort without a visit to the tools, and the turn must still end.
  signal?.throwIfAborted();
  return withReviews(message, reviews);
}

function withUsage(message: AIMessage, drafts: UsageMetadata | undefined): AIMessage {
  if (!drafts) return message;
  return copyMessage(message, {
    usage_metadata: mergeUsageMetadata(drafts, message.usage_metadata),
  });
}
