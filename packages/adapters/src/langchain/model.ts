import { isRecord } from '@hermes/plugin-api';
import type { AIMessage } from '@langchain/core/messages';
import { Runnable } from '@langchain/core/runnables';
import { tool } from '@langchain/core/tools';
import { isGraphBubbleUp } from '@langchain/langgraph';
import type { ModelRequest, WrapModelCallHandler } from 'langchain';
import { toolsToAdd, type TaskRunner } from '../shared/agent-tool';
import type { Conversation } from '../shared/conversation';
import { wholeStep } from '../shared/model-step';
import { warnProviderTool } from '../shared/offered-tools';
import { CODEC, messagesOf } from './codec';
import { ModelRun, mutedModel } from './held-runs';

const REPLY_FIELDS = ['aiMessage', 'partialOutput'];

/** Runs the graph's model node. The plugins' tools join each time, so a reload needs no new agent. */
export async function callModel(
  conversation: Conversation,
  request: ModelRequest,
  handler: WrapModelCallHandler,
  runner: TaskRunner | undefined,
): Promise<AIMessage> {
  const nameOf = (own: ModelRequest['tools'][number]) =>
    String(own.name ?? (own as { type?: unknown }).type);
  const usable = request.tools.filter((own) => conversation.mayUse(nameOf(own)));
  for (const own of usable)
    if (!Runnable.isRunnable(own)) warnProviderTool(conversation.session, nameOf(own));
  const offered = toolsToAdd(conversation, request.tools.map(nameOf), runner);
  // These only describe the tools to the model. The middleware runs them.
  const added = offered.map(({ name, description, parameters }) =>
    tool(() => '', { name, description, schema: parameters }),
  );
  const tools = [...usable, ...added];
  const run = conversation.transformsReplies ? new ModelRun(request.model) : undefined;
  const step = wholeStep(conversation, {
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
      await run?.start(messages);
      const model = run ? mutedModel(request.model) : request.model;
      return [await handler({ ...request, model, tools, messages })];
    },
  });
  try {
    const [response] = await step;
    // The host's own middleware may pause the graph before the tools, and this one would not be told.
    if (conversation.calls.pending.length > 0) await conversation.turns.pause();
    await run?.end(messagesOf(response as AIMessage)[0]);
    return response as AIMessage;
  } catch (error) {
    // LangChain keeps the reply in an error, if it did not fit its format or was cut off.
    if (run && isRecord(error))
      for (const field of REPLY_FIELDS) Reflect.deleteProperty(error, field);
    await run?.fail(error);
    throw error;
  }
}

/** A model from `initChatModel` keeps its name in its defaults, and a bound one in what it binds. */
function modelName(model: object): string {
  const { model: name, _defaultConfig: defaults, bound } = model as Record<string, unknown>;
  if (typeof name === 'string') return name;
  const inner = [defaults, bound].find(isRecord);
  return inner ? modelName(inner) : model.constructor.name;
}
