import type { Awaitable } from '@hermes/plugin-api';
import { createMiddleware, type AgentMiddleware } from 'langchain';
import type { Session } from '@hermes/plugin-runtime';
import { BLOCKED_MESSAGE, Conversation, type AdapterOptions } from '../shared/conversation';
import type { Plugins } from '../shared/offered-tools';
import { contentText } from '../shared/text';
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
  const sessionOf = typeof source === 'function' ? source : () => source;
  const conversationOf = async ({ configurable }: { configurable?: Record<string, unknown> }) =>
    Conversation.of(plugins, await sessionOf(configurable ?? {}));
  /** Why the latest message was refused. It is thrown a step later, once the state is saved without it. */
  const refusals = new WeakMap<Conversation, { error: unknown }>();

  const middleware: AgentMiddleware = createMiddleware({
    name: 'HermesPlugins',

    async beforeAgent({ messages }, runtime) {
      const conversation = await conversationOf(runtime);
      const views = CODEC.view(messages);
      const message = messages[views.findLastIndex(({ role }) => role === 'user')];
      refusals.delete(conversation);
      try {
        await conversation.receive({
          messages: views,
          isResumed: message !== messages.at(-1),
          commands: options.commands,
          signal: runtime.signal,
        });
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
      // A graph that resumes from a checkpoint skips `beforeAgent`.
      if (conversation.commandReply === undefined)
        await conversation.receive({
          messages: CODEC.view(request.state.messages),
          isResumed: true,
        });
      return callModel(
        conversation,
        request,
        handler,
        taskRunner(conversation, middleware, request.state),
      );
    },

    async wrapToolCall(request, handler) {
      const conversation = await conversationOf(request.runtime);
      try {
        return await callTool(conversation, request, handler, {
          throwsErrors: options.toolErrors === 'throw',
          runner: taskRunner(conversation, middleware, request.state),
        });
      } finally {
        if (request.runtime.signal?.aborted) await conversation.endAbortedTurn();
      }
    },

    async afterAgent({ messages }, runtime) {
      const conversation = await conversationOf(runtime);
      await conversation.endTurn(contentText(messages.at(-1)?.content, ''));
    },
  });
  return watchAgentsOf(middleware);
}
