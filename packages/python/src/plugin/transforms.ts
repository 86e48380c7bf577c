import type { AgentCall, Dispose, ToolResultPayload } from '@hermes/plugin-api';
import { toHermesCalls, toResultCalls } from '../calls/hermes-call';
import { exitCodeOf, showOutput, showResult, type ShownResult } from '../calls/hermes-result';
import { unreadable } from './guards';
import type { Registered } from './python-plugin';
import type { RunningPlugin } from './running-plugin';
import { resultKeywords } from './tool-hooks';

/** The hooks whose answer replaces a text, in the order in which the Python Hermes fires them. */
export const TRANSFORMS = [
  'transform_terminal_output',
  'transform_tool_result',
  'transform_llm_output',
];

/** Whether a registration is a callback of one of {@link TRANSFORMS}. */
export function isTransform({ kind, name }: Pick<Registered, 'kind' | 'name'>): boolean {
  return kind === 'hook' && TRANSFORMS.includes(name);
}

/** Makes one callback a transform of its own, so that each redactor gets what the last one left. */
export function registerTransform(
  running: RunningPlugin,
  { kind, key, name }: Registered,
): Dispose {
  const { ctx, timeoutMs } = running;
  if (name === 'transform_llm_output') {
    return ctx.registerHook(
      name,
      async (payload, call) => {
        const keywords = { ...running.sessionOf(payload).keywords, response_text: payload.reply };
        const options = running.optionsFor(payload, call);
        const answer = await running
          .processOf(payload)
          .call('call_one', { kind, key, keywords }, options);
        // In the Python Hermes, an empty string leaves the reply as it is.
        return answer === '' ? undefined : readText(name, answer);
      },
      { timeoutMs },
    );
  }
  return ctx.registerHook(
    'transform_tool_result',
    (payload, call) => {
      const ask = async (step: AgentCall, own: object) => {
        const keywords = { ...running.toolKeywords(payload, step), ...own };
        const options = running.optionsFor(payload, call);
        return readText(
          name,
          await running.processOf(payload).call('call_one', { kind, key, keywords }, options),
        );
      };
      if (name === 'transform_tool_result') {
        return changeResult(payload, toResultCalls(payload), showResult, (step, text) =>
          ask(step, resultKeywords(payload, text)),
        );
      }
      const commands = toHermesCalls(payload).filter(({ toolName }) => toolName === 'terminal');
      return changeResult(payload, commands, showOutput, (step, output) =>
        ask(step, {
          command: step.args.command,
          output,
          returncode: exitCodeOf(payload, step),
          env_type: 'local',
        }),
      );
    },
    { timeoutMs },
  );
}

/** Shows a result to `change` once for each of `steps`. Returns the new result, if there is one. */
export async function changeResult(
  payload: ToolResultPayload,
  steps: readonly AgentCall[],
  show: (host: ToolResultPayload, step: AgentCall) => ShownResult,
  change: (step: AgentCall, text: string) => Promise<string | undefined>,
): Promise<unknown> {
  let changed: unknown;
  for (const step of steps) {
    const shown = show({ ...payload, result: changed ?? payload.result }, step);
    const text = await change(step, shown.text);
    if (text !== undefined && text !== shown.text) changed = shown.restore(text);
  }
  return changed;
}

function readText(hook: string, answer: unknown): string | undefined {
  if (typeof answer === 'string') return answer;
  if (answer === null || answer === false) return undefined;
  throw unreadable(hook, 'a string, or None');
}
