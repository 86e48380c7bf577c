import { errorMessage, type SessionPayload, type ToolInvocation } from '@hermes/plugin-api';
import type { Approver } from './approval';
import { untilAborted } from '@hermes/system';
import type { Payload } from './dispatcher';
import { followEffect } from './effects';
import { ManagerError } from './errors';
import { MANAGER, type Gate, type GateRules } from './gate';
import type { HookRunner } from './hook-runner';
import { copyData, isSameData } from './plain-data';
import type { ToolEntry } from './registry';
import type { ToolRunner } from './tool-runner';
import type { BeforeToolOptions, ToolCall, ToolOutcome, ToolReport } from './tool-call';

/** A call on its way through the guards, with what it was made of. */
interface PendingCall {
  request: Payload;
  tool: ToolEntry | undefined;
  gate: Gate;
}

/** The tool calls of one session, from the guards to the transformed result. */
export class SessionTools {
  /** Calls that `checkTool` has seen, by id, so that `beforeTool` does not run their guards twice. */
  readonly #checked = new Map<string, PendingCall>();
  /** What the guards allowed. The host holds the key and may change it, but not this value. */
  readonly #allowed = new WeakMap<object, { args: Payload; tool?: ToolEntry; since: number }>();
  readonly #waiting = new Set<AbortController>();

  constructor(
    private readonly session: SessionPayload & { cwd: string },
    private readonly approve: Approver | undefined,
    private readonly hooks: HookRunner,
    private readonly tools: ToolRunner,
  ) {}

  /** Stops the calls that are still waiting for a guard or for the user. */
  abortWaiting(reason: Error): void {
    this.#checked.clear();
    for (const controller of this.#waiting) controller.abort(reason);
  }

  async before(
    toolName: string,
    given: Payload,
    options: BeforeToolOptions,
    guardsOnly: boolean,
  ): Promise<ToolCall> {
    const { toolCallId = crypto.randomUUID(), approve = this.approve, approved } = options;
    const call = { toolName, toolCallId };
    const controller = new AbortController();
    const { signal } = controller;
    const forward = () => controller.abort(options.signal?.reason);
    if (options.signal?.aborted) forward();
    options.signal?.addEventListener('abort', forward);
    this.#waiting.add(controller);
    try {
      const pending = await untilAborted(this.#pendingCall(call, given, options), signal);
      const verdict = await pending.gate.pass({ approve, approved, guardsOnly, signal });
      if (guardsOnly) this.#checked.set(toolCallId, pending);

      const { block, ask, effect } = verdict;
      const described = { ...call, args: verdict.args as Payload, ...(effect && { effect }) };
      if (block) return { ...described, blocked: true, ...block };
      if (ask) return { ...described, blocked: true, plugin: ask.plugin, reason: ask.reason, ask };
      const allowed: ToolCall = { ...described, blocked: false };
      const record = { args: copyData(allowed.args), tool: pending.tool, since: performance.now() };
      if (!guardsOnly) this.#allowed.set(allowed, record);
      return allowed;
    } catch (error) {
      const reason = errorMessage(error);
      return { ...call, args: given, blocked: true, plugin: MANAGER, reason, error };
    } finally {
      this.#waiting.delete(controller);
      options.signal?.removeEventListener('abort', forward);
    }
  }

  invocation({ toolCallId }: ToolCall, signal?: AbortSignal): ToolInvocation {
    signal?.throwIfAborted();
    return { ...this.session, toolCallId, signal: signal ?? new AbortController().signal };
  }

  async runPluginTool(call: ToolCall, signal?: AbortSignal): Promise<unknown> {
    const allowed = this.#allowed.get(call);
    if (!allowed) {
      const problem = `This call of ${call.toolName} has not been allowed, or is over.`;
      throw new ManagerError('call-not-allowed', problem, 'Pass what beforeTool returned.');
    }
    const { tool, args } = allowed;
    return this.tools.run(call.toolName, tool, copyData(args), this.invocation(call, signal));
  }

  async after(call: ToolCall, report: ToolReport): Promise<ToolOutcome> {
    const { toolName, toolCallId, effect } = call;
    const allowed = this.#allowed.get(call);
    this.#allowed.delete(call);
    this.#checked.delete(toolCallId);
    const { status, result, ...thrown } = outcomeOf(call, report);
    const durationMs = report.durationMs ?? (allowed ? performance.now() - allowed.since : 0);
    const payload = {
      ...this.session,
      toolName,
      toolCallId,
      args: allowed?.args ?? call.args,
      ...(effect && { effect }),
      status,
      result,
      durationMs,
    };
    await this.hooks.emit('post_tool_call', payload);
    const { value, withheld } = await this.hooks.transform('transform_tool_result', payload);
    return withheld ? { status, result: value, withheld } : { status, result: value, ...thrown };
  }

  async #pendingCall(
    call: { toolName: string; toolCallId: string },
    given: Payload,
    { effect, pluginTool, checkRewrite }: BeforeToolOptions,
  ): Promise<PendingCall> {
    const checksRewrites = checkRewrite !== undefined;
    const request = copyData({ toolName: call.toolName, args: given, effect, checksRewrites });
    const checked = this.#checked.get(call.toolCallId);
    this.#checked.delete(call.toolCallId);
    if (pluginTool) await this.hooks.ready();
    const tool = pluginTool ? this.tools.find(call.toolName) : undefined;
    if (checked && checked.tool === tool && isSameData(checked.request, request)) return checked;

    const {
      args,
      describe = this.tools.describerOf(call.toolName),
      ...rules
    }: GateRules & { args: Payload } = tool
      ? await this.tools.prepare(tool, request.args)
      : { args: request.args };
    const gate = this.hooks.gate(
      'pre_tool_call',
      { ...this.session, ...call, args },
      {
        checkRewrite,
        ...rules,
        describe: followEffect(describe, args, request.effect),
      },
    );
    return { request, tool, gate };
  }
}

function outcomeOf(call: ToolCall, report: ToolReport): ToolOutcome {
  const source = call.blocked ? call : report;
  const failed = 'error' in source && (source.error !== undefined || !('result' in source));
  if (!failed) {
    return call.blocked
      ? { status: 'blocked', result: call.reason }
      : { status: report.status ?? 'ok', result: report.result };
  }
  const { error } = source;
  return { status: report.status ?? 'error', result: report.result ?? errorMessage(error), error };
}
