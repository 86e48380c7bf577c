import {
  isRecord,
  type AgentCall,
  type Dispose,
  type HookCall,
  type ModelRequestPayload,
  type ToolCallPayload,
  type ToolResultPayload,
} from '@hermes/plugin-api';
import { joinTexts, resultText } from '@hermes/system';
import { toHermesCalls, toResultCalls } from '../calls/hermes-call';
import { toHermesMessages } from '../calls/hermes-messages';
import { showResult } from '../calls/hermes-result';
import { PythonError } from '../errors';
import { PausedCall } from '../process/connection';
import { asKnownTo, decide, unreadable, type Verdict } from './guards';
import { modelKeywords } from './model-hooks';
import type { RunningPlugin } from './running-plugin';
import { changeResult } from './transforms';

/** The kinds of middleware that run as one chain, with the function that registers each chain. */
export const MIDDLEWARE_CHAINS = [
  { kinds: ['tool_execution'], register: registerAroundTool },
  { kinds: ['llm_request', 'llm_execution'], register: registerBeforeModel },
];

/** The host runs the tool, so the chain is a guard up to `next_call`, and a transform after it. */
function registerAroundTool(running: RunningPlugin): Dispose {
  const { ctx, timeoutMs, paused } = running;
  const disposers = [
    // Middleware may do the tool's work itself, so it runs only after the guards and the approval.
    ctx.registerHook('pre_tool_call', (payload, call) => runUntilTool(running, payload, call), {
      timeoutMs,
      afterApproval: true,
    }),
    ctx.registerHook(
      'transform_tool_result',
      (payload, call) => runAfterTool(running, payload, call),
      { timeoutMs },
    ),
    ctx.registerHook('on_turn_end', (payload) => paused.abandon(payload)),
    ctx.registerHook('on_session_end', (payload) => paused.abandon(payload)),
    ctx.registerHook('on_session_release', (payload) => paused.abandon(payload)),
  ];
  return () => disposers.forEach((dispose) => dispose());
}

function runUntilTool(running: RunningPlugin, payload: ToolCallPayload, call: HookCall) {
  const { paused, setup } = running;
  const judge = async (step: AgentCall): Promise<Verdict> => {
    // Middleware may hold a lock around `next_call`, so only the last step of a call can wait there.
    await paused.take(payload)?.call.abandon();
    const keywords = running.toolKeywords(payload, step);
    const options = running.optionsFor(payload, call);
    const outcome = await running
      .processOf(payload)
      .call('call_around_tool', { keywords }, options);
    if (!(outcome instanceof PausedCall)) {
      // It answered instead of calling the tool. The Python Hermes sends that to the model.
      return {
        block: outcome
          ? resultText(outcome)
          : `The plugin "${setup.name}" did not let this call run.`,
      };
    }
    const replaced = paused.take(payload);
    paused.set(payload, { call: outcome, owner: running });
    await replaced?.call.abandon();
    if (isRecord(outcome.value)) return { args: outcome.value };
    throw unreadable('tool_execution', 'the result of next_call(args), where args is a dict');
  };
  const known = asKnownTo(running, payload);
  // The last step waits in `next_call`, so it must be the step that later gets the result.
  return decide(known, setup.name, judge, toHermesCalls(known));
}

/**
 * Hands the result to the middleware that waits for it. Where none waits, as after a reload, the
 * middleware runs again with a `next_call` that returns the result at once, so that it still redacts.
 */
async function runAfterTool(running: RunningPlugin, payload: ToolResultPayload, call: HookCall) {
  const entry = running.paused.take(payload);
  // The guards may have refused such a call, and middleware that ran now could still carry it out.
  if (!entry && (payload.status ?? 'ok') !== 'ok') return undefined;
  const options = running.optionsFor(payload, call);
  const steps = toResultCalls(payload).reverse();
  const waiting = entry?.owner === running ? entry.call : undefined;
  try {
    return await changeResult(payload, steps, showResult, async (step, result) => {
      const keywords = running.toolKeywords(payload, step);
      const answer = await (waiting && step === steps[0]
        ? waiting.resume(result, options)
        : running.processOf(payload).call('call_around_tool', { keywords, result }, options));
      return resultText(answer ?? '');
    });
  } finally {
    await entry?.call.abandon();
  }
}

/** No host lets a plugin change a model call, so one that the middleware would redact is blocked. */
function registerBeforeModel(running: RunningPlugin): Dispose {
  const { ctx, setup, timeoutMs } = running;
  let hasWarned = false;
  async function check(payload: ModelRequestPayload, call: HookCall) {
    const given = { model: payload.model, messages: toHermesMessages(payload.messages) };
    const keywords = {
      ...modelKeywords(running.sessionOf(payload), payload.model),
      request: given,
    };
    const { request, usesResponse } = await running.processOf(payload).call<{
      request?: unknown;
      usesResponse: boolean;
    }>('call_before_model', { keywords }, running.optionsFor(payload, call));
    if (request === undefined)
      return { block: `The plugin "${setup.name}" did not let this model call run.` };
    if (usesResponse) throw cannotRun("reads or replaces the model's response");
    if (JSON.stringify(request) === JSON.stringify(given)) return undefined;
    if (!keepsText(given, request))
      throw cannotRun('takes text out of the request, or picks another model');
    if (!hasWarned)
      ctx.log.warn(
        'What its middleware adds to a model call is not sent, as no host can change one.',
      );
    hasWarned = true;
    return undefined;
  }
  return ctx.registerHook('pre_api_request', check, { timeoutMs });
}

function keepsText(before: object, after: unknown): boolean {
  const kept = joinTexts(after);
  const lines = new Set(kept.split('\n'));
  return joinTexts(before)
    .split('\n')
    .every((line) => lines.has(line) || kept.includes(line));
}

function cannotRun(what: string): Error {
  const problem = `Its middleware ${what}, which works only inside the Python Hermes.`;
  return new PythonError('needs-python-hermes', problem, 'Use it there.');
}
