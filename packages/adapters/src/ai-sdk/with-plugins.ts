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
import type { Plugins } from '../shared/offered-tools';
import { checkedRepair, type Repair } from './host-tools';
import { hookedModel, resolveModel } from './model';
import { runTask } from './subagents';
import { joinApproval, type ToolApproval } from './tool-approval';
import { guardTools } from './tools';

/** The event of the SDK's finish callback, which describes the last step. */
interface Finished {
  text: string;
  finishReason?: string;
  steps?: { content: { type: string; providerExecuted?: boolean }[] }[];
}

interface Step {
  model: LanguageModel;
  stepNumber: number;
  messages: ModelMessage[];
}

/** The options that this adapter reads, under the names of versions 6 and 7. */
interface Settings {
  tools?: ToolSet;
  toolApproval?: ToolApproval;
  repairToolCall?: Repair;
  experimental_repairToolCall?: Repair;
  maxRetries?: number;
  abortSignal?: AbortSignal;
  prepareStep?: (step: Step) => Awaitable<{ model?: LanguageModel } | undefined>;
  experimental_prepareStep?: Settings['prepareStep'];
  prepareCall?: (call: Settings) => Awaitable<Settings | undefined>;
  onFinish?: (event: Finished) => unknown;
  onEnd?: Settings['onFinish'];
  onAbort?: (event: unknown) => unknown;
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
  session.assumeVisitor();
  const join = <Given extends object>(given: Given): Given => ({
    ...given,
    ...joinSettings(plugins, session, given, options),
  });
  const joinAgent = <Given extends object>(given: Given): Given => {
    const own: Settings = given;
    const joined = joinSettings(plugins, session, own, options);
    const replaced = Object.keys(joined).map((key) => [key, own[key as keyof Settings]]);
    // An agent calls this for each turn, and the host's own may replace any setting.
    const prepareCall = async (call: Settings) => {
      const unjoined = { ...call, ...(Object.fromEntries(replaced) as Settings) };
      return join((await own.prepareCall?.(unjoined)) ?? unjoined);
    };
    return { ...given, ...joined, prepareCall };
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
  let stepSettings = own;
  const { tools, rules } = guardTools(conversation, own, {
    run: (task) =>
      runTask(task, stepSettings, (given) => ({
        ...given,
        ...(joinSettings(plugins, session, given as Settings, options) as object),
      })),
  });
  const onEnd = async (event: Finished) => {
    // An agent keeps this callback from its settings, also when it runs as a subagent.
    await endTurnAfter(Conversation.of(plugins, session), event);
    await (own.onEnd ?? own.onFinish)?.(event);
  };
  const repair = own.repairToolCall ?? own.experimental_repairToolCall;
  const repairToolCall = repair && checkedRepair(conversation, rules, repair);
  return {
    tools,
    repairToolCall,
    experimental_repairToolCall: repairToolCall,
    toolApproval: joinApproval(own.toolApproval, tools, conversation.calls),
    onEnd,
    onFinish: onEnd,
    async onAbort(event) {
      await conversation.endAbortedTurn();
      await own.onAbort?.(event);
    },
    async prepareStep(step) {
      const { stepNumber, messages } = step;
      if (stepNumber === 0) {
        await conversation.receive({
          messages,
          model: resolveModel(step.model).modelId,
          // A paused turn goes on with approvals or with tool results.
          isResumed: messages.findLast(({ role }) => role !== 'system')?.role === 'tool',
          commands: options.commands,
          signal: own.abortSignal,
        });
      }
      const prepared = await (own.prepareStep ?? own.experimental_prepareStep)?.(step);
      const model = prepared?.model ?? step.model;
      stepSettings = { ...own, ...prepared, model } as Settings;
      return { ...prepared, model: hookedModel(conversation, model, rules, own.maxRetries) };
    },
  };
}

/** Ends the turn, or stores it if a call still waits for an approval or for the host's own result. */
async function endTurnAfter(conversation: Conversation, event: Finished): Promise<void> {
  if (event.finishReason === 'error') return conversation.turns.end();
  const parts = event.steps?.at(-1)?.content ?? [];
  const count = (...types: string[]) =>
    parts.filter(({ type, providerExecuted }) => types.includes(type) && !providerExecuted).length;
  // Version 7 answers a request at once where a host's rule has decided it.
  const isPaused =
    count('tool-approval-request') > count('tool-approval-response') ||
    count('tool-call') > count('tool-result', 'tool-error', 'tool-approval-response');
  await (isPaused ? conversation.turns.pause() : conversation.turns.end(event.text));
}
