import {
  tool as defineTool,
  RunContext,
  ToolGuardrailFunctionOutputFactory as Verdict,
  type ToolOutputGuardrailDefinition,
} from '@openai/agents';
import { isSameData, type ToolCall, type ToolReport } from '@hermes/plugin-runtime';
import type { ToolCalls } from '../shared/tool-calls';

/** The name of this adapter's guardrails in a run's results. */
export const GUARDRAIL = 'hermes-plugins';

/** A call between its input guardrail and its output guardrails. */
export interface RunningCall {
  call: ToolCall;
  /** Set by a tool that this adapter runs itself. */
  failure?: { error: unknown };
}

/** Ours around the host's, which see the transformed result. No guardrail runs after one that replaces it. */
export function outputGuardrails(
  own: ToolOutputGuardrailDefinition[],
  runningCalls: Map<string, RunningCall>,
  calls: ToolCalls,
): ToolOutputGuardrailDefinition[] {
  const finished = new WeakMap<object, { result: unknown } | undefined>();
  const finish: ToolOutputGuardrailDefinition['run'] = async ({ toolCall, output }) => {
    const running = runningCalls.get(toolCall.callId);
    if (!running) return Verdict.rejectContent('The result is withheld, because its run is over.');
    const report = running.failure ?? (await reportOf(output));
    const { result } = await calls.finish(running.call, report);
    runningCalls.delete(toolCall.callId);
    finished.set(toolCall, isSameData(result, output) ? undefined : { result });
    return Verdict.allow();
  };
  const replace: ToolOutputGuardrailDefinition['run'] = ({ toolCall }) => {
    const replaced = finished.get(toolCall);
    // The SDK takes the message as the output, whatever its type.
    return Promise.resolve(
      replaced ? Verdict.rejectContent(replaced.result as string) : Verdict.allow(),
    );
  };
  const hosts = own.map((guardrail): ToolOutputGuardrailDefinition => ({
    ...guardrail,
    run: (data) =>
      guardrail.run({ ...data, output: finished.get(data.toolCall)?.result ?? data.output }),
  }));
  const type = 'tool_output';
  return [
    { type, name: GUARDRAIL, run: finish },
    ...hosts,
    { type, name: GUARDRAIL, run: replace },
  ];
}

let failureOutput: Promise<unknown> | undefined;

/** The SDK catches a tool's error and gives a fixed output, which a tool that always throws reveals. */
async function reportOf(result: unknown): Promise<ToolReport> {
  failureOutput ??= defineTool({
    name: 'probe',
    description: '',
    parameters: { type: 'object', properties: {}, required: [], additionalProperties: false },
    execute: () => Promise.reject(new Error('probe')),
  }).invoke(new RunContext(), '{}');
  return { result, status: result === (await failureOutput) ? 'error' : 'ok' };
}
