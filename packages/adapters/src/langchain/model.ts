import { isRecord } from '@hermes/plugin-api';
import type { AIMessage } from '@langchain/core/messages';
import { Runnable, RunnableBinding } from '@langchain/core/runnables';
import { tool } from '@langchain/core/tools';
import { isGraphBubbleUp } from '@langchain/langgraph';
import type { ModelRequest, WrapModelCallHandler } from 'langchain';
import type { Conversation } from '../shared/conversation';
import { wholeStep } from '../shared/model-step';
import { offeredTools, warnUnreachable } from '../shared/offered-tools';
import { CODEC } from './codec';

type Model = ModelRequest['model'];

/** The graph streams nothing of a run with this tag, and then the finished message. */
const NO_STREAM = { tags: ['nostream'] };

/** Runs the graph's model node. The plugins' tools join each time, so a reload needs no new agent. */
export async function callModel(
  conversation: Conversation,
  request: ModelRequest,
  handler: WrapModelCallHandler,
): Promise<AIMessage> {
  const { plugins, session } = conversation;
  for (const own of request.tools) {
    const name = String(own.name ?? (own as { type?: unknown }).type);
    if (!Runnable.isRunnable(own)) warnUnreachable(session, name, 'the provider runs it');
  }
  const ownNames = request.tools.map(({ name }) => name);
  const offered = offeredTools(plugins, session, ownNames);
  // These only describe the tools to the model. The middleware runs them.
  const added = offered.map(({ name, description, parameters }) =>
    tool(() => '', { name, description, schema: parameters }),
  );
  const tools = [...request.tools, ...added];
  const [response] = await wholeStep(conversation, {
    codec: CODEC,
    model: modelName(request.model),
    history: request.messages,
    signal: request.runtime.signal,
    rulesOf: (toolName) => ({
      pluginTool: offered.some(({ name, pluginTool }) => pluginTool && name === toolName),
    }),
    // An interrupt only pauses the turn.
    keepsTurn: isGraphBubbleUp,
    async send(messages) {
      const model = conversation.transformsReplies ? unstreamed(request.model) : request.model;
      return [await handler({ ...request, model, tools, messages })];
    },
  });
  return response as AIMessage;
}

/**
 * The same model, with its tokens kept out of the graph's stream. The tag is added when the agent
 * binds its tools, because ChatOpenAI loses one given to `withConfig`, and because the agent picks
 * another kind of structured output for a model that is already wrapped.
 */
function unstreamed(model: Model): Model {
  if (!Runnable.isRunnable(model)) return model;
  const { bindTools } = model as { bindTools?: (...args: unknown[]) => Runnable };
  if (!bindTools) return model.withConfig(NO_STREAM);
  const bindTagged = (...args: unknown[]) =>
    new RunnableBinding({ bound: bindTools.apply(model, args), config: NO_STREAM });
  return new Proxy(model, {
    get(target, key) {
      const value: unknown = key === 'bindTools' ? bindTagged : Reflect.get(target, key);
      return typeof value === 'function' && key !== 'constructor'
        ? (value.bind(target) as unknown)
        : value;
    },
  });
}

/** A model from `initChatModel` keeps its name in its defaults, and a bound one in what it binds. */
function modelName(model: object): string {
  const { model: name, _defaultConfig: defaults, bound } = model as Record<string, unknown>;
  if (typeof name === 'string') return name;
  const inner = [defaults, bound].find(isRecord);
  return inner ? modelName(inner) : model.constructor.name;
}
