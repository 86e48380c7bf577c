import { types } from 'node:util';
import {
  asSchema,
  dynamicTool,
  jsonSchema,
  type JSONSchema7,
  type JSONValue,
  type Tool,
  type ToolExecutionOptions,
  type ToolSet,
} from 'ai';
import type { Session, ToolReport } from '@hermes/plugin-runtime';
import { Conversation } from '../shared/conversation';
import {
  pluginTools,
  warnUnreachable,
  type Args,
  type OfferedTool,
  type Plugins,
} from '../shared/offered-tools';
import { errorToShow } from '../shared/errors';
import type { ToolRequest } from '../shared/tool-calls';
import { ToolScope } from '../shared/tool-scope';
import { approvedReview } from './messages';

type AnyTool = Tool<Args, unknown>;
type Execute = NonNullable<AnyTool['execute']>;

/** What the guards must know of a tool to review a call of it. */
export type ToolRules = Pick<ToolRequest, 'parse' | 'pluginTool'>;

export interface GuardOptions {
  /** Whether a streaming tool may show its preliminary results, if no plugin transforms results. */
  streams?: boolean;
  /** Whether the host has a rule for this tool in `toolApproval`. */
  hasApprovalRule?: (toolName: string) => boolean;
}

/** The plugins' tools and the agent's own, each running between the hooks. Its own win a clash. */
export function hookedTools<Tools extends ToolSet>(
  plugins: Pick<Plugins, 'tools'>,
  session: Session,
  own?: Tools,
): Tools & ToolSet {
  const conversation = Conversation.of(plugins, session);
  return guardTools(conversation, pluginTools(plugins, session), own).tools as Tools & ToolSet;
}

/** Joins both sets of tools, and gives the rules of each one that runs between the hooks. */
export function guardTools(
  conversation: Conversation,
  offered: OfferedTool[],
  own: ToolSet = {},
  options: GuardOptions = {},
): { tools: ToolSet; rules: Map<string, ToolRules> } {
  const tools = new Map<string, unknown>();
  const rules = new Map<string, ToolRules>();
  const add = (name: string, tool: AnyTool, rule: ToolRules) => {
    rules.set(name, rule);
    tools.set(name, guardTool(conversation, name, tool, rule, options));
  };
  for (const { name, description, parameters, run } of offered) {
    if (Object.hasOwn(own, name)) continue;
    const inputSchema = jsonSchema(parameters as JSONSchema7);
    const execute = (args: unknown) => run?.(args as Args);
    add(name, dynamicTool({ description, inputSchema, execute }) as AnyTool, { pluginTool: !run });
  }
  for (const [name, tool] of Object.entries(own as Record<string, AnyTool>)) {
    if (tool.execute) {
      add(name, tool, { parse: (args) => parseInput(tool, args) });
    } else {
      warnUnreachable(conversation.session, name, 'it has no execute function');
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
  rules: ToolRules,
  { streams, hasApprovalRule }: GuardOptions,
): AnyTool {
  const { session, calls } = conversation;
  /** The calls whose result a plugin has turned into another kind of value. */
  const reshaped = new Set<string>();

  const hostAsks = async (args: Args, context: ToolExecutionOptions) =>
    typeof tool.needsApproval === 'function'
      ? tool.needsApproval(args, context)
      : tool.needsApproval === true;

  /** Yields the preliminary results, if they may be shown, and then the final one. */
  async function* run(args: Args, context: ToolExecutionOptions): AsyncGenerator {
    const { toolCallId, abortSignal: signal } = context;
    const review = approvedReview(context);
    if (review?.rewrite) calls.restore(toolCallId, review);
    const call = await calls.start({
      ...rules,
      toolName,
      toolCallId,
      args,
      signal,
      approved: review !== undefined,
      allowsRewrite: async (final) =>
        !calls.reviewOf(toolCallId).rewrite &&
        !hasApprovalRule?.(toolName) &&
        !(await hostAsks(final, context)),
    });

    let report: ToolReport = {};
    try {
      if (!call.blocked) {
        const output: unknown = rules.pluginTool
          ? session.runPluginTool(call, { signal })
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
    // The SDK calls no finish callback after an abort. A timeout of one tool does not end the turn.
    if (signal?.aborted && !isTimeout(signal.reason)) await conversation.endTurn();
    if (outcome.status !== 'ok' || outcome.withheld) throw errorToShow(outcome);
    if (kindOf(outcome.result) !== kindOf(report.result)) reshaped.add(toolCallId);
    yield outcome.result;
  }

  const isGenerator = streams === true && types.isGeneratorFunction(tool.execute);
  const isStreaming = () => isGenerator && !session.hasHandlers('transform_tool_result');
  const execute: Execute = (args, context) =>
    isStreaming()
      ? ToolScope.aroundEach(run(args, context))
      : ToolScope.around(() => lastValue(run(args, context)));

  const { toModelOutput } = tool;
  return {
    ...tool,
    execute,
    async needsApproval(args: Args, context: ToolExecutionOptions) {
      // Version 6 refuses an approved call of a tool that no longer needs approval.
      if (approvedReview(context)?.reason !== undefined) return true;
      const { blocked, reason } = calls.reviewOf(context.toolCallId);
      return !blocked && (reason !== undefined || hostAsks(args, context));
    },
    ...(toModelOutput && {
      toModelOutput: (options: Parameters<typeof toModelOutput>[0]) =>
        reshaped.has(options.toolCallId)
          ? plainOutput(options.output)
          : toModelOutput.call(tool, options),
    }),
  };
}

/** A result's type and keys, on which a tool's `toModelOutput` relies. */
function kindOf(value: unknown): string {
  if (Array.isArray(value)) return 'array';
  return typeof value === 'object' && value ? Object.keys(value).sort().join() : typeof value;
}

function plainOutput(value: unknown) {
  return typeof value === 'string'
    ? { type: 'text' as const, value }
    : { type: 'json' as const, value: value as JSONValue };
}

function isTimeout(reason: unknown): boolean {
  return reason instanceof DOMException && reason.name === 'TimeoutError';
}

function isAsyncIterable(value: unknown): value is AsyncIterable<unknown> {
  return typeof value === 'object' && value !== null && Symbol.asyncIterator in value;
}

async function lastValue(values: AsyncIterable<unknown>): Promise<unknown> {
  let last: unknown;
  for await (const value of values) last = value;
  return last;
}
