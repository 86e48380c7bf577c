import {
  ToolGuardrailFunctionOutputFactory as Verdict,
  type FunctionTool,
  type protocol,
  type SerializedTool,
  type Tool,
} from '@openai/agents';
import { resultText } from '@hermes/system';
import type { Conversation } from '../shared/conversation';
import { offeredTools, warnOnce, warnUnreachable, type OfferedTool } from '../shared/offered-tools';
import { readArguments, type ToolRules } from '../shared/tool-calls';
import { Approvals } from './approvals';
import { guardLocalTool } from './local-tools';
import { GUARDRAIL, outputGuardrails, type RunningCall } from './output-guardrails';

/**
 * Puts an agent's tools between the hooks, as guardrails. The SDK finds a tool's schema and its MCP
 * server by the identity of `invoke`, so wrapping that would change what the host's own rules see.
 */
export class AgentTools {
  approvals = new Approvals(false);
  /** The tools of the agents that `connect` has made. */
  readonly connectedAgentTools = new WeakSet<object>();
  /** The rules of each guarded function tool, by name. */
  readonly rules = new Map<string, ToolRules>();
  readonly #running = new Map<string, RunningCall>();
  signal: AbortSignal | undefined;

  constructor(readonly conversation: Conversation) {}

  /** Whether a tool is running. A call of the model in that time can only be a subagent's. */
  get isRunning(): boolean {
    return this.#running.size > 0;
  }

  /** Forgets the last run's approvals, and the calls that it left without a result. */
  reset(signal: AbortSignal | undefined, checksBeforeQuestion: boolean): void {
    this.approvals = new Approvals(checksBeforeQuestion);
    this.signal = signal;
    this.#running.clear();
  }

  /** The agent's own tools and the plugins'. */
  join(own: Tool[]): Tool[] {
    const { plugins, session } = this.conversation;
    const ownNames = own.map(({ name }) => name);
    const offered = offeredTools(plugins, session, ownNames).map((tool) =>
      this.#guard(this.#define(tool), tool.pluginTool),
    );
    const guarded = own.map((tool) =>
      tool.type === 'function' ? this.#guard(tool, false) : guardLocalTool(tool, this),
    );
    return [...guarded, ...offered];
  }

  /** A sandbox adds tools of its own, which show only in the request. */
  warnOfUnguarded(tools: SerializedTool[]): void {
    const cause = 'it is not among the tools of a connected agent';
    for (const { type, name } of tools) {
      if (type === 'function' && !this.rules.has(name))
        warnUnreachable(this.conversation.session, name, cause);
    }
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
    const { session, calls } = this.conversation;
    const { name: toolName } = tool;
    this.rules.set(toolName, { pluginTool });
    if ('on' in tool && !this.connectedAgentTools.has(tool.invoke))
      warnOnce(
        session,
        `No plugin hook can reach the tools of the agent "${toolName}". Make it with runner.connect(agent).asTool().`,
      );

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
      this.#running.set(toolCallId, { call });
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
