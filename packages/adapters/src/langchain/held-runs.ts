// Callbacks, tracers and `streamEvents` watch the model and the tools themselves, below all
// middleware. So while a redactor is enabled these run unwatched, and are reported from here.
import {
  CallbackManager,
  type CallbackManagerForLLMRun,
  type CallbackManagerForToolRun,
  type Callbacks,
} from '@langchain/core/callbacks/manager';
import { AIMessageChunk, type AIMessage, type BaseMessage } from '@langchain/core/messages';
import { ChatGenerationChunk } from '@langchain/core/outputs';
import { ensureConfig, Runnable, type RunnableConfig } from '@langchain/core/runnables';
import { AsyncLocalStorageProviderSingleton as Context } from '@langchain/core/singletons';
import type { ModelRequest } from 'langchain';
import type { ToolCall } from '@hermes/plugin-runtime';
import { AdapterError } from '../shared/errors';

type Model = ModelRequest['model'];

/** With this tag, the graph streams the message when its node ends, and not from the callbacks too. */
export const NO_STREAM = 'nostream';

/** A step of the model, as callbacks see it: the reply that plugins have passed, in one chunk. */
export class ModelRun {
  #run: CallbackManagerForLLMRun | undefined;

  constructor(private readonly model: Model) {}

  async start(messages: BaseMessage[]): Promise<void> {
    const { model } = this;
    if (!Runnable.isRunnable(model)) return;
    const watchers = watchersOf(model, ensureConfig(), [NO_STREAM]);
    this.#run ??= (await watchers?.handleChatModelStart(model.toJSON(), [messages]))?.[0];
  }

  async end(message: AIMessage | undefined): Promise<void> {
    if (!message) return;
    const { text, id, content, tool_calls, usage_metadata } = message;
    const whole = new AIMessageChunk({ id, content, tool_calls, usage_metadata });
    const chunk = new ChatGenerationChunk({ text, message: whole });
    await this.#run?.handleLLMNewToken(text, undefined, undefined, undefined, undefined, { chunk });
    const generation = { text, message };
    await this.#run?.handleLLMEnd({ generations: [[generation]] });
  }

  async fail(error: unknown): Promise<void> {
    await this.#run?.handleLLMError(error);
  }
}

/** A call of a tool, as callbacks see it: its start, and then the result that plugins have passed. */
export class ToolRun {
  #run: CallbackManagerForToolRun | undefined;

  async invoke(tool: Runnable, call: ToolCall, input: unknown, config: RunnableConfig) {
    const { toolName, toolCallId, args } = call;
    const none = undefined;
    const watchers = watchersOf(tool, config);
    this.#run = await watchers?.handleToolStart(
      tool.toJSON(),
      args,
      none,
      none,
      none,
      none,
      toolName,
      toolCallId,
    );
    // What a tool writes to the `custom` stream is partial output.
    const silent = { ...config, writer: () => undefined, callbacks: [] };
    return new Unwatched(tool).invoke(input, { ...silent, config: silent } as RunnableConfig);
  }

  async end(output: unknown): Promise<void> {
    await this.#run?.handleToolEnd(output);
  }

  async fail(error: unknown): Promise<void> {
    await this.#run?.handleToolError(error);
  }
}

/**
 * The same model, which nobody watches. It is muted when the agent binds its tools, because the agent
 * picks another kind of structured output for a model that is already wrapped.
 */
export function mutedModel<Given extends object>(model: Given): Given {
  const { bindTools, bound } = model as {
    bindTools?: (...args: unknown[]) => Runnable;
    bound?: object;
  };
  if (!bindTools && bound) return overlay(model, { bound: mutedModel(bound) });
  if (!bindTools) {
    const problem =
      'A plugin transforms replies, and cannot keep them from the callbacks of a chain.';
    throw new AdapterError('unguarded-model', problem, 'Give the agent the chat model itself.');
  }
  const bindMuted = (...args: unknown[]) => new Unwatched(bindTools.apply(model, args));
  return overlay(model, { bindTools: bindMuted });
}

/** Runs a model or a tool without its own callbacks, the run's, and the environment's tracer. */
class Unwatched extends Runnable {
  lc_namespace = ['hermes'];

  constructor(private readonly runnable: Runnable) {
    super();
  }

  invoke(input: unknown, given?: RunnableConfig): Promise<unknown> {
    const config = { ...given, callbacks: [] };
    // This starts a new context, in which tracing is off.
    return Context.runWithConfig(config, () =>
      withoutCallbacks(this.runnable).invoke(input, config),
    );
  }
}

function withoutCallbacks(runnable: Runnable): Runnable {
  const { callbacks, bound } = runnable as { callbacks?: Callbacks; bound?: Runnable };
  if (!callbacks && !bound) return runnable;
  const copy = Object.create(runnable) as Runnable;
  // These do the work of a model and of a tool, and may need its private fields.
  for (const name of ['_generate', '_call']) {
    const method: unknown = Reflect.get(runnable, name);
    if (typeof method === 'function') Reflect.set(copy, name, method.bind(runnable));
  }
  return Object.assign(copy, { callbacks: undefined, bound: bound && withoutCallbacks(bound) });
}

function watchersOf(runnable: Runnable, config: RunnableConfig, tags?: string[]) {
  const { callbacks } = runnable as { callbacks?: Callbacks };
  return CallbackManager.configure(config.callbacks, callbacks, config.tags, tags, config.metadata);
}

/** The same object with some members replaced. Its methods still run on it, so private fields work. */
function overlay<Target extends object>(object: Target, members: object): Target {
  return new Proxy(object, {
    get(target, key) {
      if (Object.hasOwn(members, key)) return Reflect.get(members, key) as unknown;
      const value: unknown = Reflect.get(target, key);
      return typeof value === 'function' && key !== 'constructor'
        ? (value.bind(target) as unknown)
        : value;
    },
  });
}
