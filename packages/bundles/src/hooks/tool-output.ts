// Translates a tool's result for a hook, and puts a hook's answer back in the result's own shape.
import { isRecord } from '@hermes/plugin-api';
import { resultText } from '@hermes/system';

/** The key under which a shell tool's result holds its output. */
function outputKey(result: Record<string, unknown>): string | undefined {
  return ['stdout', 'output'].find((key) => typeof result[key] === 'string');
}

/** The `tool_response` of a call. */
export function toResponse(tool: string, result: unknown): unknown {
  if (tool !== 'Bash') return result ?? '';
  const fields = isRecord(result) ? result : {};
  const key = outputKey(fields);
  return {
    stdout: key === undefined ? resultText(result ?? '') : fields[key],
    stderr: key !== undefined && typeof fields.stderr === 'string' ? fields.stderr : '',
    interrupted: false,
    isImage: false,
  };
}

/** The result after a hook's `updatedToolOutput`. */
export function replaceOutput(tool: string, result: unknown, updated: unknown): unknown {
  if (tool !== 'Bash') return updated;
  const { stdout = '', stderr = '' } = isRecord(updated) ? updated : { stdout: updated };
  const both = [stdout, stderr].filter(Boolean).map(resultText).join('\n');
  const key = isRecord(result) ? outputKey(result) : undefined;
  if (!isRecord(result) || key === undefined) return both;
  return 'stderr' in result ? { ...result, [key]: stdout, stderr } : { ...result, [key]: both };
}

/** Adds text for the model to a result. */
export function addFeedback(result: unknown, feedback: string): unknown {
  if (typeof result === 'string') return `${result}\n\n${feedback}`;
  if (result === undefined || result === null) return feedback;
  if (!isRecord(result)) return { result, hook_feedback: feedback };
  const { content, hook_feedback: earlier } = result;
  if (Array.isArray(content)) {
    return { ...result, content: [...(content as unknown[]), { type: 'text', text: feedback }] };
  }
  return { ...result, hook_feedback: addFeedback(earlier, feedback) };
}
