// The tool calls of one session. The agent runs them itself, between two events.
import type { Agent, HookAnswer, HookEvent } from '@hermes/agents';
import { AGENT_TOOLS, isRecord, toEffect } from '@hermes/plugin-api';
import type {
  ApprovalRequest,
  Approver,
  PluginManager,
  Session,
  ToolCall,
  ToolOutcome,
  ToolReport,
} from '@hermes/plugin-discovery';
import { isSameData } from '@hermes/plugin-runtime';
import { resultText } from '@hermes/system';
import type { ToolAnswer, ToolRequest } from './requests';

/** Calls that never report back are forgotten beyond this many. */
const MAX_REMEMBERED = 200;

type Args = Record<string, unknown>;

/** A call that the guards have allowed. */
interface OpenCall {
  call: ToolCall;
  /** The arguments that the agent sent, before any rewrite. */
  sent: Args;
  isPluginTool: boolean;
  /** A subagent may work on after its parent's turn. */
  isSubagent: boolean;
  /** The relay has taken it, and transforms its result. */
  isServed?: boolean;
}

/** How a question reaches the user. With `answer`, the agent's own dialog shows it after the hook. */
export type Asking = 'answer' | Approver | undefined;

export class Calls {
  #open: OpenCall[] = [];
  #finishedIds: string[] = [];

  constructor(
    private readonly agent: Agent,
    private readonly plugins: PluginManager,
    private readonly session: Session,
  ) {}

  async before(event: HookEvent, asking: Asking, signal: AbortSignal): Promise<HookAnswer> {
    const { toolName, args, effect, isPluginTool } = this.#describe(event);
    const questions: ApprovalRequest[] = [];
    const call = await this.session.beforeTool(toolName, args, {
      toolCallId: event.toolCallId,
      cwd: event.cwd,
      subagent: subagentOf(event),
      effect,
      signal,
      pluginTool: isPluginTool,
      // No event comes between the agent's dialog and the call, so every guard runs now.
      approve: asking === 'answer' ? (question) => questions.push(question) > 0 : asking,
    });
    if (call.blocked) {
      // Claude Code's module reports a blocked call again, as a failed one.
      this.#noteFinished(call.toolCallId);
      return { block: resultText((await this.session.afterTool(call)).result) };
    }

    const isSubagent = event.subagentId !== undefined;
    this.#open = [...this.#open, { call, sent: args, isPluginTool, isSubagent }].slice(
      -MAX_REMEMBERED,
    );
    const isChanged = !isSameData(call.args, args);
    // The relay runs a plugin's tool with the final arguments, which the agent's dialog does not show.
    const hidden = isChanged && isPluginTool ? [`It runs with ${JSON.stringify(call.args)}.`] : [];
    const reasons = questions.map(({ plugin, reason }) => `${plugin}: ${reason}`);
    return {
      ask: reasons.length > 0 ? [...reasons, ...hidden].join('\n') : undefined,
      updatedInput: isChanged && !isPluginTool ? call.args : undefined,
    };
  }

  /** Returns the result as the model may read it. */
  async after(event: HookEvent): Promise<string> {
    const { result, isError } = this.agent.codec.readResult(event);
    const { toolName, args, effect } = this.#describe(event);
    const { toolCallId, durationMs } = event;
    const open = this.#take(toolName, args, toolCallId);
    if (open?.isServed) return result;

    const report = { result, durationMs, status: isError ? 'error' : 'ok' } as const;
    const id = toolCallId ?? open?.call.toolCallId ?? crypto.randomUUID();
    // After a crash there was no event before, and another hook may have changed the arguments since.
    const call: ToolCall =
      open && hasArgs(open, args)
        ? open.call
        : {
            toolName,
            toolCallId: id,
            cwd: event.cwd,
            subagent: subagentOf(event),
            args,
            effect,
            blocked: false,
          };
    // An agent may report one failure twice, and let only the second answer replace it.
    const outcome = await this.session.afterTool(call, {
      ...report,
      isRepeated: this.#finishedIds.includes(id),
    });
    this.#noteFinished(id);
    return resultText(outcome.result);
  }

  /** Whether a hook has shown this call of a plugin's tool to the guards. */
  expects(request: ToolRequest): boolean {
    return this.#expected(request) !== undefined;
  }

  /** Runs a plugin's tool. The guards run here only if they did not in a hook. */
  async serve(request: ToolRequest, approve: Approver | undefined, signal: AbortSignal) {
    const { name, args, toolCallId } = request;
    const open = this.#expected(request);
    if (!open) {
      const options = { toolCallId, approve, signal };
      return toToolAnswer(await this.session.runTool(name, args, undefined, options));
    }
    open.isServed = true;
    const report = await this.session.runPluginTool(open.call, { signal }).then(
      (result): ToolReport => ({ result }),
      (error: unknown) => ({ error }),
    );
    return toToolAnswer(await this.session.afterTool(open.call, report));
  }

  /** Reports the calls that the agent dropped, such as those that the user refused. */
  async finishAll(): Promise<void> {
    const dropped = this.#open.filter(({ isSubagent, isServed }) => !isSubagent && !isServed);
    this.#open = this.#open.filter(({ isSubagent }) => isSubagent);
    for (const { call } of dropped)
      await this.session.afterTool(call, {
        status: 'blocked',
        result: 'The call did not complete.',
      });
  }

  #noteFinished(id: string): void {
    this.#finishedIds = [...this.#finishedIds, id].slice(-MAX_REMEMBERED);
  }

  #expected({ name, args }: ToolRequest): OpenCall | undefined {
    return this.#open.findLast(
      ({ call, sent, isPluginTool, isServed }) =>
        isPluginTool && !isServed && call.toolName === name && isSameData(sent, args),
    );
  }

  /** Some agents give a call no id, and then its arguments pair the two events. */
  #take(toolName: string, args: Args, id: string | undefined): OpenCall | undefined {
    const open = this.#open.find((each) =>
      id ? each.call.toolCallId === id : each.call.toolName === toolName && hasArgs(each, args),
    );
    this.#open = this.#open.filter((each) => each !== open);
    return open;
  }

  /** Plugins see their own tools by the names that they gave them. */
  #describe({ toolName: given = '', toolInput: args = {} }: HookEvent) {
    const { name: agentName, toolPrefix } = this.agent;
    const isAgentTool = AGENT_TOOLS[agentName].some(({ tool }) => tool === given);
    const own =
      toolPrefix === undefined || isAgentTool
        ? undefined
        : this.plugins.tools.find(({ name }) => toolPrefix + name === given);
    return own
      ? { toolName: own.name, args, isPluginTool: true }
      : { toolName: given, args, isPluginTool: false, effect: toEffect(agentName, given, args) };
  }
}

function subagentOf({ subagentId, subagentType }: HookEvent): ToolCall['subagent'] {
  return subagentId === undefined ? undefined : { subagentId, subagentType };
}

/** Gemini CLI lays a rewrite over the original arguments. */
function hasArgs({ call, sent }: OpenCall, args: Args): boolean {
  return [sent, call.args, { ...sent, ...call.args }].some((each) => isSameData(each, args));
}

/** A result that is already in MCP's form, such as one with an image, is passed on as it is. */
function toToolAnswer({ status, result, withheld }: ToolOutcome): ToolAnswer {
  const isError = status !== 'ok' || withheld === true;
  const blocks: unknown[] = isRecord(result) && Array.isArray(result.content) ? result.content : [];
  const isBlock = (block: unknown) => isRecord(block) && typeof block.type === 'string';
  return blocks.length > 0 && blocks.every(isBlock)
    ? {
        content: blocks as ToolAnswer['content'],
        isError: isError || (result as Args).isError === true,
      }
    : { content: [{ type: 'text', text: resultText(result) }], isError };
}
