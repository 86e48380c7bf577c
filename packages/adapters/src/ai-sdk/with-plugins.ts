import type { Awaitable } from '@hermes/plugin-api';
import {
  generateText,
  streamText,
  ToolLoopAgent,
  type LanguageModel,
  type ModelMessage,
  type ToolSet,
} from 'ai';
import type { Session } from '@hermes/plugin-runtime';
import { Conversation, type AdapterOptions } from '../shared/conversation';
import { offeredTools, type Plugins } from '../shared/offered-tools';
import { isResumed, lastUserText } from './messages';
import { hookedModel, resolveModel } from './model';
import { hasApprovalRule, joinApproval, type ToolApproval } from './tool-approval';
import { guardTools } from './tools';
import { endTurnAfter, type Finished } from './turn-end';

interface Step {
  model: LanguageModel;
  stepNumber: number;
  messages: ModelMessage[];
}

/** The options that this adapter reads, under the names of versions 6 and 7. */
interface Settings {
  tools?: ToolSet;
  toolApproval?: ToolApproval;
  maxRetries?: number;
  abortSignal?: AbortSignal;
  prepareStep?: (step: Step) => Awaitable<{ model?: LanguageModel } | undefined>;
  experimental_prepareStep?: Settings['prepareStep'];
  prepareCall?: (call: Settings) => Awaitable<Settings | undefined>;
  onFinish?: (event: Finished) => unknown;
  onEnd?: Settings['onFinish'];
}

/** The SDK's own entry points, with the types of the installed version. */
export interface PluginSdk {
  generateText: typeof generateText;
  streamText: typeof streamText;
  ToolLoopAgent: typeof ToolLoopAgent;
}

/** The SDK's entry points for one session. They take the usual options, and keep your callbacks. */
export function withPlugins(
  plugins: Plugins,
  session: Session,
  options: AdapterOptions = {},
): PluginSdk {
  const join = <Given extends object>(given: Given): Given => ({
    ...given,
    ...joinSettings(plugins, session, given, options),
  });
  const joinAgent = <Given extends object>(given: Given): Given => {
    const own: Settings = given;
    const { tools, toolApproval, prepareStep, onFinish, onEnd } = own;
    // An agent calls this for each turn, and the host's own may replace any setting.
    const prepareCall = async (call: Settings) => {
      const unjoined = { ...call, tools, toolApproval, prepareStep, onFinish, onEnd };
      return join((await own.prepareCall?.(unjoined)) ?? unjoined);
    };
    return { ...join(given), prepareCall };
  };
  return {
    generateText: (given) => generateText(join(given)),
    streamText: (given) => streamText(join(given)),
    ToolLoopAgent: class extends ToolLoopAgent {
      constructor(given: object) {
        super(joinAgent(given) as never);
      }
    } as typeof ToolLoopAgent,
  };
}

function joinSettings(
  plugins: Plugins,
  session: Session,
  own: Settings,
  options: AdapterOptions,
): Settings {
  const conversation = Conversation.of(plugins, session);
  const { tools, rules } = guardTools(conversation, offeredTools(plugins, session), own.tools, {
    streams: true,
    hasApprovalRule: (name) => hasApprovalRule(own.toolApproval, name),
  });
  const onEnd = async (event: Finished) => {
    // An agent keeps this callback from its settings, also when it runs as a subagent.
    await endTurnAfter(Conversation.of(plugins, session), event);
    await (own.onEnd ?? own.onFinish)?.(event);
  };
  return {
    tools,
    toolApproval: joinApproval(own.toolApproval, tools, conversation.calls),
    onEnd,
    onFinish: onEnd,
    async prepareStep(step) {
      const { stepNumber, messages } = step;
      if (stepNumber === 0) {
        const details = { model: resolveModel(step.model).modelId, messages };
        const commands = options.commands === false ? [] : plugins.commands;
        const text = lastUserText(messages);
        if (isResumed(messages)) await conversation.resume(text, details);
        else await conversation.receive(text, details, commands, own.abortSignal);
      }
      const prepared = await (own.prepareStep ?? own.experimental_prepareStep)?.(step);
      const { contextEngine } = plugins;
      const settings = { conversation, rules, contextEngine, maxRetries: own.maxRetries };
      return { ...prepared, model: hookedModel(prepared?.model ?? step.model, settings) };
    },
  };
}
