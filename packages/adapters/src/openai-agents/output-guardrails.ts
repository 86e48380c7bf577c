import {
  ToolGuardrailFunctionOutputFactory as Verdict,
  type ToolOutputGuardrailDefinition as Guardrail,
} from '@openai/agents';
import { isRecord } from '@hermes/plugin-api';
import { isSameData, type ToolCall } from '@hermes/plugin-runtime';
import { partsWithImages, splitFeedback, textPart } from '../shared/results';
import type { ToolCalls } from '../shared/tool-calls';

/** The name of this adapter's guardrails in a run's results. */
export const GUARDRAIL = 'hermes-plugins';

/** The SDK catches a tool's error and returns this text, which is the only sign of the failure. */
const FAILURE_OUTPUT = 'An error occurred while running the tool. Please try again.';

const PART_TYPES: unknown[] = ['text', 'image', 'file'];

/** A call between its input guardrail and its output guardrails. */
export interface RunningCall {
  call: ToolCall;
  pluginTool: boolean;
  /** Whether the tool is from `agent.asTool()`. */
  isAgent: boolean;
  /** Set by a tool that this adapter runs itself. */
  failure?: { error: unknown };
}

function imageOutput(result: unknown): unknown[] | undefined {
  return partsWithImages(result)?.map((part) =>
    part.type === 'text'
      ? part
      : { type: 'image', image: { data: part.data, mediaType: part.mimeType } },
  );
}

/** The SDK reads only its own fields of a text, an image or a file, so feedback becomes one more text. */
function withFeedback(changed: unknown, original: unknown): unknown {
  const { result, feedback } = splitFeedback(changed, original);
  const parts = [result].flat();
  const isStructured = parts.every((part) => isRecord(part) && PART_TYPES.includes(part.type));
  return feedback !== undefined && isStructured ? [...parts, textPart(feedback)] : changed;
}

/**
 * Transforms first, so that the host's guardrails see the new result. Replaces last, because the SDK
 * stops at a replacement.
 */
export function outputGuardrails(
  own: Guardrail[],
  runningCalls: Map<string, RunningCall>,
  calls: ToolCalls,
): Guardrail[] {
  const finished = new WeakMap<object, { result: unknown } | undefined>();
  const finish: Guardrail['run'] = async ({ toolCall, output }) => {
    const running = runningCalls.get(toolCall.callId);
    if (!running) return Verdict.rejectContent('The result is withheld, because its run is over.');
    const status = output === FAILURE_OUTPUT ? 'error' : 'ok';
    const report = running.failure ?? ({ status, result: output } as const);
    const { result: changed } = await calls.finish(running.call, report);
    const result = (running.pluginTool && imageOutput(changed)) || withFeedback(changed, output);
    runningCalls.delete(toolCall.callId);
    finished.set(toolCall, isSameData(result, output) ? undefined : { result });
    return Verdict.allow();
  };
  const replace: Guardrail['run'] = ({ toolCall }) => {
    const replaced = finished.get(toolCall);
    // The SDK takes the message as the output, whatever its type.
    return Promise.resolve(
      replaced ? Verdict.rejectContent(replaced.result as string) : Verdict.allow(),
    );
  };
  const ownOnNewResult = own.map((guardrail): Guardrail => ({
    ...guardrail,
    run: (data) =>
      guardrail.run({ ...data, output: finished.get(data.toolCall)?.result ?? data.output }),
  }));
  const type = 'tool_output';
  return [
    { type, name: GUARDRAIL, run: finish },
    ...ownOnNewResult,
    { type, name: GUARDRAIL, run: replace },
  ];
}
