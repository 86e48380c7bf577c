// A subagent must pass the host's own middleware, such as its rules for approval, and LangChain shows
// no middleware the others. So each agent is made to name itself in the config of its runs.
import type { RunnableConfig } from '@langchain/core/runnables';
import { getConfig, isGraphBubbleUp } from '@langchain/langgraph';
import { createAgent, type AgentMiddleware, type ReactAgent } from 'langchain';
import { subagentsOf, type TaskRunner } from '../shared/agent-tool';
import type { Conversation } from '../shared/conversation';
import { warnOnce } from '../shared/offered-tools';
import { contentText } from '../shared/text';
import { NO_STREAM } from './held-runs';

/** A checkpoint stores no entry of the config whose name starts with two underscores. */
const AGENT_KEY = '__hermes_agent';

type Method = (input: unknown, config?: RunnableConfig, ...rest: unknown[]) => unknown;

const watched = new WeakSet<AgentMiddleware>();
let isWatching = false;

/** Lets this middleware find each agent that has it. No other agent's run is changed. */
export function watchAgentsOf(middleware: AgentMiddleware): AgentMiddleware {
  watched.add(middleware);
  if (isWatching) return middleware;
  isWatching = true;
  // LangChain exports only the type of its class. A model's name is not resolved before a run.
  const prototype = Object.getPrototypeOf(createAgent({ model: 'none' })) as object;
  for (const name of ['invoke', 'stream', 'streamEvents']) {
    const method = Reflect.get(prototype, name) as Method;
    const named: Method = function (this: ReactAgent, input, config, ...rest) {
      const configurable = { ...config?.configurable, [AGENT_KEY]: () => this };
      const isWatched = middlewareOf(this).some((each) => watched.has(each));
      return method.call(this, input, isWatched ? { ...config, configurable } : config, ...rest);
    };
    Reflect.set(prototype, name, named);
  }
  return middleware;
}

function middlewareOf({ options }: ReactAgent): readonly AgentMiddleware[] {
  return options.middleware ?? [];
}

/** Runs a task in a copy of the agent whose node is running. Its questions pause that agent too. */
export function taskRunner(
  { plugins, session }: Conversation,
  middleware: AgentMiddleware,
  state: object,
): TaskRunner | undefined {
  const config = getConfig();
  const agent = (config.configurable?.[AGENT_KEY] as (() => ReactAgent) | undefined)?.();
  if (!agent || !middlewareOf(agent).includes(middleware)) {
    const warning = `Plugins' subagents are left out, because this run began at the agent's graph. Call the agent's own invoke or stream.`;
    if (subagentsOf(plugins).length > 0) warnOnce(session, warning);
    return undefined;
  }
  return {
    isPause: isGraphBubbleUp,
    async run({ name, instructions: systemPrompt, prompt, signal }) {
      const own = { name, systemPrompt, responseFormat: undefined, checkpointer: undefined };
      const subagent = createAgent({ ...agent.options, ...own });
      const { messages } = await subagent.invoke(
        { ...state, messages: [{ role: 'user', content: prompt }] },
        {
          context: config.context,
          configurable: config.configurable,
          signal,
          tags: [NO_STREAM],
          // The adapter counts a subagent's steps.
          recursionLimit: Number.MAX_SAFE_INTEGER,
        },
      );
      return contentText(messages.at(-1)?.content, '');
    },
  };
}
