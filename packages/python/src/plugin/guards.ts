import {
  isRecord,
  type AgentCall,
  type Dispose,
  type GateDecision,
  type ToolCallPayload,
} from '@hermes/plugin-api';
import { toJson } from '@hermes/system';
import { toGuardedCalls, toHostArguments, type Args } from '../calls/hermes-call';
import { PythonError } from '../errors';
import type { Registered } from './python-plugin';
import type { RunningPlugin } from './running-plugin';

/** One callback's decision on one call. `args` has all the arguments, if it changed any. */
export interface Verdict {
  block?: string;
  ask?: string;
  args?: Args;
}

/** Whether a registration sees tool calls before they are approved. */
export function isGuard({ kind, name }: Pick<Registered, 'kind' | 'name'>): boolean {
  return name === (kind === 'hook' ? 'pre_tool_call' : kind === 'middleware' && 'tool_request');
}

/** Makes one callback a guard of its own, so that it sees rewrites by the plugin's other callbacks. */
export function registerGuard(running: RunningPlugin, { kind, key }: Registered): Dispose {
  const { ctx, setup, timeoutMs } = running;
  return ctx.registerHook(
    'pre_tool_call',
    (payload, call) =>
      decide(asKnownTo(running, payload), setup.name, async (step) => {
        const keywords = running.toolKeywords(payload, step);
        const { answer, args } = await running
          .processFor(payload)
          .call<{ answer: unknown; args?: Args }>(
            'call_guard',
            { kind, key, keywords },
            running.optionsFor(payload, call),
          );
        if (!answer) return { args };
        const read = kind === 'hook' ? readAction : readRequest;
        return { args, ...read(answer, args ?? step.args, setup.name) };
      }),
    { timeoutMs },
  );
}

/**
 * A plugin knows its own tools by name, and gets no guess at their effect. Otherwise a guard that
 * sends commands from the terminal to the plugin's own tool would refuse them there too.
 */
export function asKnownTo(running: RunningPlugin, call: ToolCallPayload): ToolCallPayload {
  const isOwn = call.effect?.guessed && running.has(call.toolName, 'tool');
  return isOwn ? { ...call, effect: undefined } : call;
}

/** Asks for a verdict on each of Hermes's calls that the host's call translates to, and combines them. */
export async function decide(
  payload: ToolCallPayload,
  plugin: string,
  judge: (step: AgentCall) => Promise<Verdict>,
  steps = toGuardedCalls(payload),
): Promise<GateDecision<Args> | undefined> {
  const rewritten: Args[] = [];
  let isRewritten = false;
  let ask: string | undefined;
  for (const step of steps) {
    const verdict = await judge(step);
    if (verdict.block) return { block: verdict.block };
    ask ??= verdict.ask;
    isRewritten ||= verdict.args !== undefined && toJson(verdict.args) !== toJson(step.args);
    rewritten.push(verdict.args ?? step.args);
  }
  if (!isRewritten) return ask ? { ask } : undefined;

  const args = toHostArguments(payload, rewritten);
  if (args) return ask ? { ask, args } : { args };
  return {
    block: `The plugin "${plugin}" changed this call in a way that ${payload.toolName} cannot express.`,
  };
}

/** Reads the answer of a `pre_tool_call`. In the Python Hermes, `approve` asks a person. */
function readAction(answer: unknown, args: Args, plugin: string): Verdict {
  if (isRecord(answer)) {
    const { action, message, reason, args: changes } = answer;
    const text = [message, reason].find(
      (each): each is string => typeof each === 'string' && each !== '',
    );
    if (action === 'block') return { block: text ?? `Blocked by ${plugin}.` };
    if (action === 'approve') return { ask: text ?? `${plugin} asks for approval.` };
    if (action === 'modify' && isRecord(changes)) return { args: { ...args, ...changes } };
    // A callback that also serves `pre_llm_call` returns its context here too.
    if (action === 'allow' || Object.keys(answer).every((name) => name === 'context')) return {};
  }
  throw unreadable(
    'pre_tool_call',
    'None, or a dict whose "action" is block, approve, modify or allow',
  );
}

/** Reads the answer of `tool_request` middleware. */
function readRequest(answer: unknown): Verdict {
  if (isRecord(answer) && isRecord(answer.args)) return { args: answer.args };
  throw unreadable('tool_request', 'None, or a dict with "args"');
}

/** The error for an answer that may have been meant as a refusal or a redaction. */
export function unreadable(part: string, expected: string): Error {
  const problem = `Its ${part} gave an answer that cannot be read.`;
  return new PythonError('bad-result', problem, `It must return ${expected}.`);
}
