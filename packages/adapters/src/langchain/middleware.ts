import type { Awaitable } from '@hermes/plugin-api';
import type { BaseMessage } from '@langchain/core/messages';
import { isGraphBubbleUp } from '@langchain/langgraph';
import { createMiddleware, type AgentMiddleware } from 'langchain';
import type { Session } from '@hermes/plugin-runtime';
import { BLOCKED_MESSAGE, Conversation, type AdapterOptions } from '../shared/conversation';
import type { Plugins } from '../shared/offered-tools';
import { contentText } from '../shared/text';
import { copyMessage, MESSAGE_FORMAT } from './messages';
import { callModel } from './model-call';
import { callTool } from './tool-call';

/** One session, or a function that finds each run's session by its config, such as its `thread_id`. */
export type SessionSource =
  Session | ((configurable: Record<string, unknown>) => Awaitable<Session>);

export interface MiddlewareOptions extends AdapterOptions {
  /** `throw` passes a tool's error on to your own middleware. By default the model gets it. */
  toolErrors?: 'report' | 'throw';
}

/** Middleware for `createAgent`. Put it last, so that guards see each call as it will run. */
export function pluginMiddleware(
  plugins: Plugins,
  source: SessionSource,
  options: MiddlewareOptions = {},
): AgentMiddleware {
  const conversationOf = async ({
    configurable = {},
  }: {
    configurable?: Record<string, unknown>;
  }) =>
    Conversation.of(plugins, typeof source === 'function' ? await source(configurable) : source);
  /** Why the latest message was refused. It is thrown a step later, once the state is saved without it. */
  const refusals = new WeakMap<Conversation, { error: unknown }>();

  return createMiddleware({
    name: 'HermesPlugins',

    async beforeAgent({ messages }, runtime) {
      const conversation = await conversationOf(runtime);
      const { message, text, details } = lastUserMessage(messages);
      const commands = options.commands === false ? [] : plugins.commands;
      refusals.delete(conversation);
      try {
        if (message === messages.at(-1))
          await conversation.receive(text, details, commands, runtime.signal);
        else await conversation.resume(text, details);
        return undefined;
      } catch (error) {
        if (!message) throw error;
        refusals.set(conversation, { error });
        return { messages: [copyMessage(message, { content: BLOCKED_MESSAGE })] };
      }
    },

    async wrapModelCall(request, handler) {
      const conversation = await conversationOf(request.runtime);
      const refusal = refusals.get(conversation);
      if (refusal) throw refusal.error;
      if (conversation.commandReply === undefined) {
        const { text, details } = lastUserMessage(request.state.messages);
        await conversation.resume(text, details);
      }
      return endingOnError(conversation, callModel(plugins, conversation, request, handler));
    },

    async wrapToolCall(request, handler) {
      const conversation = await conversationOf(request.runtime);
      const output = callTool(
        plugins,
        conversation,
        request,
        handler,
        options.toolErrors === 'throw',
      );
      return output.finally(() =>
        request.runtime.signal?.aborted ? conversation.endTurn() : undefined,
      );
    },

    async afterAgent({ messages }, runtime) {
      const conversation = await conversationOf(runtime);
      await conversation.endTurn(contentText(messages.at(-1)?.content, ''));
    },
  });
}

function lastUserMessage(messages: BaseMessage[]) {
  const views = MESSAGE_FORMAT.view(messages);
  const message = messages[views.findLastIndex(({ role }) => role === 'user')];
  return { message, text: contentText(message?.content), details: { messages: views } };
}

/** The graph runs no `afterAgent` after an error. An interrupt only pauses the turn. */
async function endingOnError<Result>(
  conversation: Conversation,
  work: Promise<Result>,
): Promise<Result> {
  try {
    return await work;
  } catch (error) {
    if (!isGraphBubbleUp(error)) await conversation.endTurn();
    throw error;
  }
}
