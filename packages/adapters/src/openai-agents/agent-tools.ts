import {
  ToolCallError,
  ToolGuardrailFunctionOutputFactory as Verdict,
  type FunctionTool,
  type protocol,
  type Tool,
} from '@openai/agents';
import { resultText } from '@hermes/system';
import { toolsToAdd, type TaskRunner } from '../shared/agent-tool';
import type { Conversation } from '../shared/conversation';
import { errorToShow } from '../shared/errors';
import type { OfferedTool } from '../shared/offered-tools';
import { readArguments, type ToolRules } from '../shared/tool-calls';
import { Approvals } from './approvals';
import { COMPUTER } from './codec';
import { guardLocalTool } from './local-tools';
import { GUARDRAIL, outputGuardrails, type RunningCall } from './output-guardrails';

/**
 * Puts an agent's tools between the hooks, as guardrails. The SDK finds a tool's schema and its MCP
 * server by the identity of `invoke`, so wrapping that would change what the host's own rules see.
 */
export class AgentTools {
  approvals = new Approvals(false);
  /** The rules of each tool whose calls are reviewed as they leave the model, by name. */
  readonly rules = new Map<string, ToolRules>();
  readonly #running = new Map<string, RunningCall>();
  signal: AbortSignal | undefined;

  constructor(readonly conversation: Conversation) {}

  /** Whether a tool is running. A call of the model in that time can only be a subagent's. */
  get isRunning(): boolean {
    return this.#running.size > 0;
  }

  /** Whether a question would reach the host. Of nested agents, only one from `asTool` passes it up. */
  get canAsk(): boolean {
    const running = [...this.#running.values()];
    const isPassedUp = running.length === 0 || running.some(({ isAgent }) => isAgent);
    return this.conversation.depth === 0 && isPassedUp;
  }

  /** Forgets the last run's approvals, and the calls that it left without a result. */
  reset(signal: AbortSignal | undefined, checksBeforeQuestion: boolean): void {
    this.approvals = new Approvals(checksBeforeQuestion);
    this.signal = signal;
    this.#running.clear();
  }

  /** The agent's own tools and the plugins'. */
  join(own: Tool[], runner: TaskRunner): Tool[] {
    const ownNames = own.map(({ name }) => name);
    const offered = toolsToAdd(this.conversation, ownNames, runner).map((tool) =>
      this.#guard(this.#define(tool), tool.pluginTool),
    );
    const usable = own.filter(({ name }) => this.conversation.mayUse(name));
    const guarded = usable.map((tool) => {
      if (tool.type === 'function') return this.#guard(tool, false);
      if (tool.type !== 'computer') return guardLocalTool(tool, this);
      this.rules.set(COMPUTER, { isHandedOver: true });
      return tool;
    });
    return [...guarded, ...offered];
  }

  /** An error that a tool lets through skips its guardrails, so it is transformed when the run fails. */
  async errorToShow(error: unknown): Promise<unknown> {
    if (!(error instanceof ToolCallError)) return error;
    let shown: unknown = error;
    for (const { call } of this.#running.values())
      shown = errorToShow(await this.conversation.calls.finish(call, { error: shown }));
    this.#running.clear();
    return shown;
  }

  #define({ name, description, parameters, run }: OfferedTool): FunctionTool {
    const invoke: FunctionTool['invoke'] = async (_context, _input, details) => {
      const running = this.#running.get(details?.toolCall?.callId ?? '');
      if (!running) return `${name} runs only in a run of its PluginRunner.`;
      try {
        return await run(running.call, details?.signal);
      } catch (error) {
        running.failure = { error };
        return '';
      }
    };
    const isEnabled = () => Promise.resolve(true);
    const needsApproval = () => Promise.resolve(false);
    // Strict mode would refuse a schema with an optional argument.
    const schema = { parameters: parameters as FunctionTool['parameters'], strict: false };
    return { type: 'function', name, description, ...schema, invoke, isEnabled, needsApproval };
  }

  #guard(tool: FunctionTool, pluginTool: boolean): FunctionTool {
    const { calls } = this.conversation;
    const { name: toolName } = tool;
    this.rules.set(toolName, { pluginTool });

    const start = async ({ toolCall }: { toolCall: protocol.FunctionCallItem }) => {
      const { callId: toolCallId } = toolCall;
      if (this.approvals.isBeforeQuestion(toolCallId)) return Verdict.allow();
      const args = readArguments(toolCall.arguments);
      if (!args)
        return Verdict.rejectContent(`The arguments of ${toolName} must be a JSON object.`);
      const approved = this.approvals.has(toolCallId, args);
      const { signal } = this;
      const call = await calls.start({ toolName, toolCallId, args, pluginTool, approved, signal });
      if (call.blocked) return Verdict.rejectContent(resultText((await calls.finish(call)).result));
      this.#running.set(toolCallId, { call, pluginTool, isAgent: 'on' in tool });
      return Verdict.allow();
    };

    return {
      ...tool,
      needsApproval: async (context, input, callId = '') => {
        const asks = await calls.needsApproval(callId, () =>
          tool.needsApproval(context, input, callId),
        );
        if (asks) this.approvals.request(callId);
        return asks;
      },
      inputGuardrails: [
        ...(tool.inputGuardrails ?? []),
        { type: 'tool_input', name: GUARDRAIL, run: start },
      ],
      outputGuardrails: outputGuardrails(tool.outputGuardrails ?? [], this.#running, calls),
    };
  }
}
