// PostToolUse and PostToolUseFailure.
import { isRecord, type ToolResultPayload } from '@hermes/plugin-api';
import { resultText } from '@hermes/system';
import { hooksOf, runHook, joinParagraphs } from './runner';
import type { HookSession } from './sessions';
import { ToolUses, type ToolUse } from './tool-uses';

/** Returns the result as the hooks changed it, or `undefined` if they leave it alone. */
export async function afterTool(
  session: HookSession,
  payload: ToolResultPayload,
  signal: AbortSignal,
): Promise<unknown> {
  const { toolCallId = '', status = 'ok', durationMs = 0 } = payload;
  const uses = new ToolUses(payload, session);
  const earlier = session.callContext.get(toolCallId) ?? [];
  session.callContext.delete(toolCallId);
  session.answers.delete(toolCallId);
  const { toolName: name, toolInput: input } = uses.translated[0] ?? uses.original;
  const text = resultText(payload.result ?? '');
  const isError = status !== 'ok';
  session.files.recordCall({ id: toolCallId, name, input }, text, isError);

  const outcome = (use: ToolUse) =>
    isError
      ? { error: text, isInterrupt: false }
      : { toolResponse: toResponse(use.toolName, payload.result) };
  const event = isError ? 'PostToolUseFailure' : 'PostToolUse';
  const hooks = status === 'blocked' ? [] : hooksOf(session.plugin, event);
  const lists = hooks.map((hook) =>
    uses.runEach(hook, async (use) => {
      const fields = { ...use, ...outcome(use), durationMs: Math.round(durationMs) };
      const answer = await runHook(hook, session, fields, signal);
      if (answer.updatedOutput === undefined) return answer;
      const updatedOutput = replaceOutput(use.toolName, payload.result, answer.updatedOutput);
      return { ...answer, updatedOutput };
    }),
  );
  const answers = (await Promise.all(lists)).flat();

  const replaced = answers.findLast((answer) => answer.updatedOutput !== undefined)?.updatedOutput;
  const said = answers.flatMap(({ block, context, halt }) => [block, context, halt]);
  const feedback = joinParagraphs([...earlier, ...said]);
  return feedback ? addFeedback(replaced ?? payload.result, feedback) : replaced;
}

/** The key under which a shell tool's result holds its output. */
function outputKey(result: Record<string, unknown>): string | undefined {
  return ['stdout', 'output'].find((key) => typeof result[key] === 'string');
}

/** The `tool_response` of a call. */
function toResponse(tool: string, result: unknown): unknown {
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
function replaceOutput(tool: string, result: unknown, updated: unknown): unknown {
  if (tool !== 'Bash') return updated;
  const { stdout = '', stderr = '' } = isRecord(updated) ? updated : { stdout: updated };
  const both = [stdout, stderr].filter(Boolean).map(resultText).join('\n');
  const key = isRecord(result) ? outputKey(result) : undefined;
  if (!isRecord(result) || key === undefined) return both;
  return 'stderr' in result ? { ...result, [key]: stdout, stderr } : { ...result, [key]: both };
}

/** Adds text for the model to a result. */
function addFeedback(result: unknown, feedback: string): unknown {
  if (typeof result === 'string') return `${result}\n\n${feedback}`;
  if (result === undefined || result === null) return feedback;
  if (!isRecord(result)) return { result, hook_feedback: feedback };
  const { content, hook_feedback: earlier } = result;
  if (Array.isArray(content)) {
    return { ...result, content: [...(content as unknown[]), { type: 'text', text: feedback }] };
  }
  return { ...result, hook_feedback: addFeedback(earlier, feedback) };
}
