import { types } from 'node:util';
import {
  asSchema,
  jsonSchema,
  type JSONSchema7,
  type Tool,
  type ToolExecutionOptions,
  type ToolSet,
} from 'ai';
import type { ToolReport } from '@hermes/plugin-runtime';
import { toolsToAdd, type TaskRunner } from '../shared/agent-tool';
import type { Conversation } from '../shared/conversation';
import { errorToShow } from '../shared/errors';
import type { OfferedTool } from '../shared/offered-tools';
import type { Args, ToolRules } from '../shared/tool-calls';
import { approvedReview } from './codec';
import { ModelOutputs } from './model-output';
import { hasApprovalRule, type ToolApproval } from './tool-approval';

type AnyTool = Tool<Args, unknown>;
type Execute = NonNullable<AnyTool['execute']>;

/** Joins the agent's tools and the plugins', and returns the rules of each. */
export function guardTools(
  conversation: Conversation,
  { tools: own = {}, toolApproval: approval }: { tools?: ToolSet; toolApproval?: ToolApproval },
  runner: TaskRunner,
): { tools: ToolSet; rules: Map<string, ToolRules> } {
  const tools = new Map<string, unknown>();
  const rules = new Map<string, ToolRules>();
  const add = (name: string, tool: AnyTool, rule: ToolRules, offered?: OfferedTool) => {
    // The SDK has no way to take a nested agent's question to the person.
    rules.set(name, { ...rule, canAsk: conversation.depth === 0 });
    tools.set(name, guardTool(conversation, name, tool, { rule, offered, approval }));
  };
  for (const offered of toolsToAdd(conversation, Object.keys(own), runner)) {
    const { name, description, parameters, pluginTool } = offered;
    const inputSchema = jsonSchema(parameters as JSONSchema7);
    add(name, { type: 'dynamic', description, inputSchema } as AnyTool, { pluginTool }, offered);
  }
  for (const [name, tool] of Object.entries(own as Record<string, AnyTool>)) {
    // The host would never get a subagent's call of a tool that it runs itself.
    if (conversation.subagent && !(tool.execute && conversation.mayUse(name))) continue;
    const parse = (args: Args) => parseInput(tool, args);
    if (tool.execute) {
      add(name, tool, { parse });
    } else {
      rules.set(name, { parse, isHandedOver: true });
      tools.set(name, tool);
    }
  }
  return { tools: Object.fromEntries(tools) as ToolSet, rules };
}

async function parseInput({ inputSchema }: AnyTool, args: Args): Promise<Args> {
  const result = await asSchema(inputSchema).validate?.(args);
  if (result && !result.success) throw result.error;
  return result ? result.value : args;
}

function guardTool(
  conversation: Conversation,
  toolName: string,
  tool: AnyTool,
  { rule, offered, approval }: { rule: ToolRules; offered?: OfferedTool; approval?: ToolApproval },
): AnyTool {
  const { calls } = conversation;
  const outputs = new ModelOutputs(tool, offered !== undefined);

  const hostAsks = async (args: Args, context: ToolExecutionOptions) =>
    typeof tool.needsApproval === 'function'
      ? tool.needsApproval(args, context)
      : tool.needsApproval === true;

  /** Yields the preliminary results, if they may be shown, and then the final one. */
  async function* run(args: Args, context: ToolExecutionOptions): AsyncGenerator {
    const { toolCallId, abortSignal: signal } = context;
    if (isTurnAborted(signal)) {
      await conversation.endAbortedTurn();
      signal?.throwIfAborted();
    }
    const review = approvedReview(context);
    // The SDK runs an approved call before its first step.
    if (review) await conversation.receive({ messages: context.messages, isResumed: true });
    if (review?.rewrite) calls.restore(toolCallId, review);
    const call = await calls.start({
      ...rule,
      toolName,
      toolCallId,
      args,
      signal,
      approved: review !== undefined,
      allowsRewrite: async (final) =>
        !calls.reviewOf(toolCallId).rewrite &&
        !hasApprovalRule(approval, toolName) &&
        !(await hostAsks(final, context)),
    });

    let report: ToolReport = {};
    try {
      if (!call.blocked) {
        const output: unknown = offered
          ? offered.run(call, signal)
          : tool.execute?.(call.args, context);
        // A streaming tool is not finished, and its files may not exist, until its last value.
        for await (const result of isAsyncIterable(output) ? output : [output]) {
          report = { result };
          if (output !== result && isStreaming()) yield result;
        }
      }
    } catch (error) {
      report = { error };
    }
    const outcome = await calls.finish(call, report);
    if (isTurnAborted(signal)) await conversation.endAbortedTurn();
    if (outcome.status !== 'ok' || outcome.withheld) throw errorToShow(outcome);
    yield outputs.keep(toolCallId, report.result, outcome.result);
  }

  const isGenerator = types.isGeneratorFunction(tool.execute);
  const isStreaming = () => isGenerator && !conversation.transformsResults;
  const execute: Execute = (args, context) => {
    const nested = conversation.forSubagent();
    return isStreaming()
      ? nested.enterEach(run(args, context))
      : nested.enter(() => lastValue(run(args, context)));
  };

  return {
    ...tool,
    execute,
    async needsApproval(args: Args, context: ToolExecutionOptions) {
      // Version 6 refuses an approved call of a tool that no longer needs approval.
      if (approvedReview(context)?.reason !== undefined) return true;
      return calls.needsApproval(context.toolCallId, () => hostAsks(args, context));
    },
    toModelOutput: (options) => outputs.convert(options),
  };
}

/** The timeout of one tool also aborts its signal, but does not end the turn. */
function isTurnAborted(signal: AbortSignal | undefined): boolean {
  const reason: unknown = signal?.reason;
  const isTimeout = reason instanceof DOMException && reason.name === 'TimeoutError';
  return signal?.aborted === true && !isTimeout;
}

function isAsyncIterable(value: unknown): value is AsyncIterable<unknown> {
  return typeof value === 'object' && value !== null && Symbol.asyncIterator in value;
}

async function lastValue(values: AsyncIterable<unknown>): Promise<unknown> {
  let last: unknown;
  for await (const value of values) last = value;
  return last;
}
