// PostToolUse and PostToolUseFailure.
import type { ToolResultPayload } from '@hermes/plugin-api';
import { joinTexts } from './answer';
import type { HookHost } from './hook-host';
import type { ToolUse } from './tool-input';
import { addFeedback, replaceOutput, resultText, toResponse } from './tool-output';
import { ToolUses } from './tool-uses';

/** Gives the result as the hooks want it, or `undefined` if they leave it alone. */
export async function afterTool(
  host: HookHost,
  payload: ToolResultPayload,
  signal: AbortSignal,
): Promise<unknown> {
  const { toolCallId = '', status = 'ok', durationMs = 0 } = payload;
  const session = host.sessions.of(payload);
  const uses = new ToolUses(payload, session.variables.cwd, host);
  const earlier = session.callContext.get(toolCallId) ?? [];
  session.callContext.delete(toolCallId);
  session.answers.delete(toolCallId);
  const { name, input } = uses.translated[0] ?? uses.original;
  const text = resultText(payload.result);
  const isError = status !== 'ok';
  session.files.recordCall({ id: toolCallId, name, input }, text, isError);

  const outcome = (use: ToolUse) =>
    isError
      ? { error: text, is_interrupt: false }
      : { tool_response: toResponse(use.name, payload.result) };
  const event = isError ? 'PostToolUseFailure' : 'PostToolUse';
  const hooks = status === 'blocked' ? [] : host.runner.hooksOf(event);
  const lists = hooks.map((hook) =>
    uses.runEach(hook, async (use) => {
      const fields = {
        ...uses.fieldsOf(use),
        ...outcome(use),
        duration_ms: Math.round(durationMs),
      };
      const { updatedOutput, ...answer } = await host.runner.run(hook, session, fields, signal);
      if (updatedOutput === undefined) return answer;
      return { ...answer, updatedOutput: replaceOutput(use.name, payload.result, updatedOutput) };
    }),
  );
  const answers = (await Promise.all(lists)).flat();

  const replaced = answers.findLast((answer) => answer.updatedOutput !== undefined)?.updatedOutput;
  const said = answers.flatMap(({ block, context, halt }) => [block, context, halt]);
  const feedback = joinTexts([...earlier, ...said]);
  return feedback ? addFeedback(replaced ?? payload.result, feedback) : replaced;
}
