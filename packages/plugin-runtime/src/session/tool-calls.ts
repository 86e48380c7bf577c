import { errorMessage, type SessionPayload } from '@hermes/plugin-api';
import { forwardAbort, untilAborted } from '@hermes/system';
import type { Payload } from '../dispatch';
import type { Approver } from '../hooks/approval';
import { describerOf, followEffect } from '../hooks/effects';
import { emit, transform } from '../hooks/emit';
import { MANAGER, passGate } from '../hooks/gate';
import { createGate, type Gate, type GateRules } from '../hooks/gate-round';
import { copyData, isSameData } from '../plain-data';
import type { ToolEntry } from '../registry/registry';
import type { Runtime } from '../runtime';
import { preparePluginTool } from './plugin-tools';
import type { BeforeToolOptions, ToolCall, ToolOutcome, ToolReport } from './tool-types';

/** What one session knows of its tool calls. */
export interface ToolCalls {
  runtime: Runtime;
  session: SessionPayload & { cwd: string };
  approve: Approver | undefined;
  /** Calls that `checkTool` has seen, by id, so that `beforeTool` does not run their guards twice. */
  checked: Map<string, PendingCall>;
  /** What the guards allowed. The host holds the key and may change it, but not this value. */
  allowed: WeakMap<object, AllowedCall>;
  /** One for each call that is still waiting for a guard or for the user. */
  waiting: Set<AbortController>;
}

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
}

/** Takes a call through the guards. With `guardsOnly`, nobody is asked and nothing is allowed yet. */
export async function beforeCall(
  calls: ToolCalls,
  toolName: string,
  given: Payload,
  options: BeforeToolOptions & { guardsOnly: boolean },
): Promise<ToolCall> {
  const { toolCallId = crypto.randomUUID(), approve = calls.approve } = options;
  const { approved, guardsOnly } = options;
  const call = { toolName, toolCallId };
  const controller = new AbortController();
  const { signal } = controller;
  const stopForwarding = forwardAbort(options.signal, controller);
  calls.waiting.add(controller);
  try {
    const pending = await untilAborted(pendingCall(calls, call, given, options), signal);
    const verdict = await passGate(pending.gate, { approve, approved, guardsOnly, signal });
    if (guardsOnly) calls.checked.set(toolCallId, pending);

    const { block, ask, effect } = verdict;
    const described = { ...call, args: verdict.args as Payload, ...(effect && { effect }) };
    if (block) return { ...described, blocked: true, ...block };
    if (ask) return { ...described, blocked: true, plugin: ask.plugin, reason: ask.reason, ask };
    const allowed: ToolCall = { ...described, blocked: false };
    const record = { toolName, tool: pending.tool, args: copyData(allowed.args) };
    if (!guardsOnly) calls.allowed.set(allowed, { ...record, since: performance.now() });
    return allowed;
  } catch (error) {
    const reason = errorMessage(error);
    return { ...call, args: given, blocked: true, plugin: MANAGER, reason, error };
  } finally {
    calls.waiting.delete(controller);
    stopForwarding();
  }
}

/** Tells plugins how a call has ended, and returns its result as they have transformed it. */
export async function afterCall(
  calls: ToolCalls,
  call: ToolCall,
  report: ToolReport,
): Promise<ToolOutcome> {
  const { toolName, toolCallId, effect } = call;
  const allowed = calls.allowed.get(call);
  calls.allowed.delete(call);
  calls.checked.delete(toolCallId);
  const { status, result, ...thrown } = outcomeOf(call, report);
  const payload = {
    ...calls.session,
    toolName,
    toolCallId,
    args: allowed?.args ?? call.args,
    ...(effect && { effect }),
    status,
    result,
    durationMs: report.durationMs ?? (allowed ? performance.now() - allowed.since : 0),
  };
  await emit(calls.runtime, 'post_tool_call', payload);
  const { value, withheld } = await transform(calls.runtime, 'transform_tool_result', payload);
  return withheld ? { status, result: value, withheld } : { status, result: value, ...thrown };
}

async function pendingCall(
  { runtime, session, checked }: ToolCalls,
  call: { toolName: string; toolCallId: string },
  given: Payload,
  { effect, pluginTool, checkRewrite }: BeforeToolOptions,
): Promise<PendingCall> {
  const { toolName, toolCallId } = call;
  const request = copyData({ toolName, args: given, effect, checksRewrites: !!checkRewrite });
  const earlier = checked.get(toolCallId);
  checked.delete(toolCallId);
  if (pluginTool) await runtime.lifecycle.ready();
  const tool = pluginTool ? runtime.registry.tools.get(toolName) : undefined;
  if (earlier && earlier.tool === tool && isSameData(earlier.request, request)) return earlier;

  const own: GateRules & { args: Payload } = tool
    ? await preparePluginTool(runtime, tool, request.args)
    : { args: request.args };
  const { args, describe = describerOf(runtime, toolName) } = own;
  const gate = createGate(
    runtime,
    'pre_tool_call',
    { ...session, ...call, args },
    {
      checkRewrite: own.checkRewrite ?? checkRewrite,
      describe: followEffect(describe, args, request.effect),
    },
  );
  return { request, tool, gate };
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
