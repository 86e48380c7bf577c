import type { Awaitable } from '@hermes/plugin-api';
import type { BaseMessage } from '@langchain/core/messages';
import { isGraphBubbleUp } from '@langchain/langgraph';
import { createMiddleware, type AgentMiddleware } from 'langchain';
import { BlockedError, type Session } from '@hermes/plugin-runtime';
import { Conversation, type AdapterOptions } from '../shared/conversation';
import type { Plugins } from '../shared/offered-tools';
import { contentText } from '../shared/text';
import { BLOCKED_MESSAGE } from '../shared/user-messages';
import { CODEC, copyMessage } from './codec';
import { callModel } from './model';
import { taskRunner, watchAgentsOf } from './subagents';
import { callTool } from './tool-call';

/** One session, or a function that finds each run's session by its config, such as its `thread_id`. */
export type SessionSource =
  Session | ((configurable: Record<string, unknown>) => Awaitable<Session>);

/** The options of `pluginMiddleware`. */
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
  if (typeof source !== 'function') source.assumeVisitor();
  const sessionOf = typeof source === 'function' ? source : () => source;
  const conversationOf = async ({ configurable }: { configurable?: Record<string, unknown> }) => {
    const session = await sessionOf(configurable ?? {});
    session.assumeVisitor();
    return Conversation.of(plugins, session);
  };
  /** Why the latest message was refused. It is thrown a step later, once the state is saved without it. */
  const refusals = new WeakMap<Conversation, { error: unknown }>();
  /** After one call's interrupt, the others of its step still run, and change what is pending. */
  const interrupted = new WeakSet<Conversation>();

  const middleware: AgentMiddleware = createMiddleware({
    name: 'HermesPlugins',

    async beforeAgent({ messages }, runtime) {
      const conversation = await conversationOf(runtime);
      const views = CODEC.view(messages);
      const message = messages[views.findLastIndex(({ role }) => role === 'user')];
      refusals.delete(conversation);
      interrupted.delete(conversation);
      try {
        await conversation.receive({
          messages: views,
          isResumed: message !== messages.at(-1),
          commands: options.commands,
          signal: runtime.signal,
        });
        return undefined;
      } catch (error) {
        if (!message || !(error instanceof BlockedError)) throw error;
        refusals.set(conversation, { error });
        return { messages: [copyMessage(message, { content: BLOCKED_MESSAGE })] };
      }
    },

    async wrapModelCall(request, handler) {
      const conversation = await conversationOf(request.runtime);
      const refusal = refusals.get(conversation);
      if (refusal) throw refusal.error;
      if (conversation.turns.commandReply === undefined) await resume(conversation, request.state);
      return callModel(
        conversation,
        request,
        handler,
        taskRunner(conversation, middleware, request.state),
      );
    },

    async wrapToolCall(request, handler) {
      const conversation = await conversationOf(request.runtime);
      await resume(conversation, request.state);
      try {
        return await callTool(conversation, request, handler, {
          throwsErrors: options.toolErrors === 'throw',
          runner: taskRunner(conversation, middleware, request.state),
        });
      } catch (error) {
        if (isGraphBubbleUp(error)) interrupted.add(conversation);
        throw error;
      } finally {
        if (request.runtime.signal?.aborted) await conversation.endAbortedTurn();
        else if (interrupted.has(conversation)) await conversation.turns.pause();
      }
    },

    async afterAgent({ messages }, runtime) {
      const conversation = await conversationOf(runtime);
      await conversation.turns.end(contentText(messages.at(-1)?.content, ''));
    },
  });
  return watchAgentsOf(middleware);
}

/** A graph that resumes from a checkpoint skips `beforeAgent`. */
function resume(conversation: Conversation, { messages }: { messages: BaseMessage[] }) {
  return conversation.receive({ messages: CODEC.view(messages), isResumed: true });
}
