import { errorMessage, type SessionPayload, type ToolInvocation } from '@hermes/plugin-api';
import { forwardAbort, resultText, untilAborted, withDeadline } from '@hermes/system';
import type { Payload } from '../dispatch';
import { ManagerError } from '../errors';
import type { Approver } from '../hooks/approval';
import { describerOf } from '../hooks/effects';
import { emit } from '../hooks/emit';
import { MANAGER, passGate } from '../hooks/gate';
import { createGate, type Gate } from '../hooks/gate-round';
import { transform } from '../hooks/transform';
import { copyData, isSameData, nestingProblem } from '../plain-data';
import type { ToolEntry } from '../registry/registry';
import type { Runtime } from '../runtime';
import { DEFAULT_TIMEOUTS } from '../timeouts';
import { endedError } from './lifetime';
import { outcomeOf } from './outcome';
import { PendingApprovals } from './pending-approvals';
import { parsePluginArguments } from './plugin-arguments';
import type {
  BeforeToolOptions,
  ToolCall,
  ToolOptions,
  ToolOutcome,
  ToolReport,
} from './tool-types';

/** A call on its way through the guards, with the request that it was made from. */
interface PendingCall {
  request: Payload;
  tool: ToolEntry | undefined;
  gate: Gate;
}

interface AllowedCall {
  toolName: string;
  tool: ToolEntry | undefined;
  args: Payload;
  since: number;
  /** What the plugin's tool threw. It is reported once the redactors have seen its message. */
  failure?: { error: unknown };
}

/** The function of a tool that the host has. */
export type HostTool = (args: Payload, invocation: ToolInvocation) => unknown;

/** The tool calls of one session, from the guards to the transformed result. */
export class ToolCalls {
  /** Calls that `checkTool` has seen, by id, so that `beforeTool` does not run their guards twice. */
  readonly #checked = new Map<string, PendingCall>();
  /** What the guards allowed. The host may change the call that it got, so this is a private copy. */
  readonly #allowed = new WeakMap<object, AllowedCall>();
  /** One for each call that is still waiting for a guard or for the user. */
  readonly #waiting = new Set<AbortController>();
  readonly #approvals = new PendingApprovals(() =>
    this.runtime.stores.open(MANAGER, { sessionId: this.session.sessionId }),
  );

  constructor(
    private readonly runtime: Runtime,
    private readonly session: SessionPayload & { cwd: string },
    private readonly approve: Approver | undefined,
  ) {}

  /** Runs a tool between its hooks: the host's own function or, without one, a plugin's tool. */
  async run(
    toolName: string,
    args: Payload,
    tool: HostTool | undefined,
    options: ToolOptions,
  ): Promise<ToolOutcome> {
    const call = await this.before(toolName, args, {
      ...options,
      pluginTool: !tool,
      guardsOnly: false,
    });
    if (call.blocked) return this.after(call, {});
    let report: ToolReport;
    try {
      const result = tool
        ? tool(call.args, this.#invocation(call, options.signal))
        : this.runPluginTool(call, options.signal);
      report = { result: await result };
    } catch (error) {
      report = { error };
    }
    return this.after(call, report);
  }

  /** Takes a call through the guards. With `guardsOnly`, nobody is asked and nothing is allowed yet. */
  async before(
    toolName: string,
    given: Payload,
    options: BeforeToolOptions & { guardsOnly: boolean },
  ): Promise<ToolCall> {
    const { toolCallId = crypto.randomUUID(), approve = this.approve } = options;
    const { approved, guardsOnly, cwd, subagent } = options;
    const call = { toolName, toolCallId, ...(cwd && { cwd }), ...(subagent && { subagent }) };
    const tooDeep = nestingProblem(given);
    if (tooDeep) {
      const reason = `The arguments of ${toolName} are ${tooDeep}. Flatten them.`;
      return { ...call, args: {}, blocked: true, plugin: MANAGER, reason };
    }
    const controller = new AbortController();
    const { signal } = controller;
    const stopForwarding = forwardAbort(options.signal, controller);
    this.#waiting.add(controller);
    try {
      const pending = await untilAborted(this.#pendingCall(call, given, options), signal);
      const { gate } = pending;
      if (approved !== undefined) {
        const { args } = await passGate(gate, { guardsOnly: true, signal });
        if (!isSameData(args, approved)) await this.#approvals.restore(toolCallId, gate, approved);
      }
      const verdict = await passGate(gate, { approve, approved, guardsOnly, signal });
      if (guardsOnly) this.#checked.set(toolCallId, pending);
      if (verdict.ask) await this.#approvals.save(toolCallId, gate);

      const { block, ask, effect } = verdict;
      const described = { ...call, args: verdict.args as Payload, ...(effect && { effect }) };
      if (block) return { ...described, blocked: true, ...block };
      if (ask) return { ...described, blocked: true, plugin: ask.plugin, reason: ask.reason, ask };
      const allowed: ToolCall = { ...described, blocked: false };
      const record = { toolName, tool: pending.tool, args: copyData(allowed.args) };
      if (!guardsOnly) this.#allowed.set(allowed, { ...record, since: performance.now() });
      return allowed;
    } catch (error) {
      const reason = errorMessage(this.runtime.secrets.mask(error));
      return { ...call, args: given, blocked: true, plugin: MANAGER, reason, error };
    } finally {
      this.#waiting.delete(controller);
      stopForwarding();
    }
  }

  /** Runs a plugin's tool, provided that it is still the one whose call the guards saw. */
  async runPluginTool(call: ToolCall<object>, signal?: AbortSignal): Promise<unknown> {
    const allowed = this.#allowed.get(call);
    if (!allowed) {
      const problem = `This call of ${call.toolName} has not been allowed, or is over.`;
      throw new ManagerError('call-not-allowed', problem, 'Pass what beforeTool returned.');
    }
    const { toolName, tool, args } = allowed;
    const { registry, timeouts } = this.runtime;
    const invocation = this.#invocation(call, signal);
    if (!tool)
      throw new ManagerError('unknown-tool', `There is no tool "${toolName}".`, 'Check its name.');
    if (tool !== registry.tools.get(toolName)) {
      const problem = `The tool "${toolName}" was reloaded or removed before it could run.`;
      throw new ManagerError('unknown-tool', problem, 'Call it again.');
    }
    const run = (signal: AbortSignal) => tool.run(copyData(args), { ...invocation, signal });
    tool.activity.begin();
    try {
      return await withDeadline(timeouts.tool ?? DEFAULT_TIMEOUTS.tool, run, signal);
    } catch (error) {
      allowed.failure = { error };
      throw error;
    } finally {
      tool.activity.end();
    }
  }

  /** The second argument of a tool. Throws if the signal has aborted. */
  #invocation(
    call: ToolCall<object>,
    signal: AbortSignal = new AbortController().signal,
  ): ToolInvocation {
    signal.throwIfAborted();
    return { ...this.session, toolCallId: call.toolCallId, signal };
  }

  /** Tells plugins how a call has ended, and returns its result as they have transformed it. */
  async after(call: ToolCall, report: ToolReport): Promise<ToolOutcome> {
    const { toolName, toolCallId, effect, subagent, cwd = this.session.cwd } = call;
    const allowed = this.#allowed.get(call);
    this.#allowed.delete(call);
    this.#checked.delete(toolCallId);
    const { status, result, ...thrown } = this.runtime.secrets.mask(outcomeOf(call, report));
    const payload = {
      ...this.session,
      cwd,
      toolName,
      toolCallId,
      args: allowed?.args ?? call.args,
      ...(effect && { effect }),
      ...(subagent && { subagent }),
      status,
      result,
      durationMs: report.durationMs ?? (allowed ? performance.now() - allowed.since : 0),
    };
    if (!report.isRepeated) await emit(this.runtime, 'post_tool_call', payload);
    const { value: whole, withheldBy } = await transform(
      this.runtime,
      'transform_tool_result',
      payload,
    );
    const value = this.#shorten(allowed?.tool, whole);
    if (allowed?.tool && allowed.failure)
      this.runtime.report(allowed.tool.plugin, toolName, allowed.failure.error, {
        cause: resultText(value),
        event: payload,
      });
    const plugin = call.blocked && status === 'blocked' ? call.plugin : withheldBy;
    const outcome = { status, result: value };
    // Hosts send outcomes on whole, to a model or a visitor, who need not learn the plugins' names.
    if (plugin !== undefined) Object.defineProperty(outcome, 'plugin', { value: plugin });
    if (withheldBy === undefined) return this.#withError(outcome, thrown);
    // Without its reason, a blocked call would read as one that ran.
    if (call.blocked) outcome.result = `The call was blocked. ${String(value)}`;
    return Object.assign(outcome, { withheld: true as const });
  }

  /** No redactor sees a thrown value. While one is loaded, the value is not enumerable, so it is not logged or sent. */
  #withError(outcome: ToolOutcome, thrown: Pick<ToolOutcome, 'error'>): ToolOutcome {
    if (!('error' in thrown)) return outcome;
    const handlers = this.runtime.registry.handlersOf('transform_tool_result');
    const enumerable = handlers.every(({ observer }) => observer);
    return Object.defineProperty(outcome, 'error', { value: thrown.error, enumerable });
  }

  #shorten(tool: ToolEntry | undefined, result: unknown): unknown {
    if (!tool?.shorten) return result;
    try {
      return tool.shorten(result, { ...this.session }) ?? result;
    } catch (error) {
      this.runtime.report(tool.plugin, tool.name, error);
      return result;
    }
  }

  /** Blocks the calls that still wait for a guard or for the user. */
  abort(): void {
    for (const waiting of this.#waiting) waiting.abort(endedError(this.session.sessionId));
  }

  /** Stores the calls that were checked and have not run, since the host may be asking the user itself. */
  async save(): Promise<void> {
    const checked = [...this.#checked];
    this.#checked.clear();
    await Promise.all(checked.map(([id, { gate }]) => this.#approvals.save(id, gate)));
  }

  async #pendingCall(
    call: { toolName: string; toolCallId: string },
    given: Payload,
    { effect, pluginTool, checkRewrite }: BeforeToolOptions,
  ): Promise<PendingCall> {
    const { runtime } = this;
    const { toolName, toolCallId } = call;
    const request = copyData({ toolName, args: given, effect, checksRewrites: !!checkRewrite });
    const earlier = this.#checked.get(toolCallId);
    this.#checked.delete(toolCallId);
    if (pluginTool) await runtime.lifecycle.ready();
    const tool = pluginTool ? runtime.registry.tools.get(toolName) : undefined;
    if (earlier && earlier.tool === tool && isSameData(earlier.request, request)) return earlier;

    const parsed = tool && (await parsePluginArguments(tool, request.args));
    const { args } = parsed ?? request;
    const rules = {
      checkRewrite: parsed?.checkRewrite ?? checkRewrite,
      describe: describerOf(runtime, { toolName, args, effect: request.effect }, tool),
    };
    const gate = createGate(runtime, 'pre_tool_call', { ...this.session, ...call, args }, rules);
    return { request, tool, gate };
  }
}
