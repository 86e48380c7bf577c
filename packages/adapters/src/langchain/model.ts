import { isRecord } from '@hermes/plugin-api';
import { Runnable, RunnableBinding } from '@langchain/core/runnables';
import type { ModelRequest } from 'langchain';

type Model = ModelRequest['model'];

/** The graph streams nothing of a run with this tag, and then the finished message. */
const NO_STREAM = { tags: ['nostream'] };

/**
 * The same model, with its tokens kept out of the graph's stream. The tag is added when the agent
 * binds its tools, because ChatOpenAI loses one given to `withConfig`, and because the agent picks
 * another kind of structured output for a model that is already wrapped.
 */
export function unstreamed(model: Model): Model {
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
export function modelName(model: object): string {
  const { model: name, _defaultConfig: defaults, bound } = model as Record<string, unknown>;
  if (typeof name === 'string') return name;
  const inner = [defaults, bound].find(isRecord);
  return inner ? modelName(inner) : model.constructor.name;
}
