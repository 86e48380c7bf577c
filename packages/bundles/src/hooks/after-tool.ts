// PostToolUse and PostToolUseFailure.
import type { ToolResultPayload } from '@hermes/plugin-api';
import { resultText } from '@hermes/system';
import { joinParagraphs } from './answer';
import type { RunningPlugin } from './runner';
import { addFeedback, replaceOutput, toResponse } from './tool-output';
import { ToolUses, type ToolUse } from './tool-uses';

/** Returns the result as the hooks changed it, or `undefined` if they leave it alone. */
export async function afterTool(
  plugin: RunningPlugin,
  payload: ToolResultPayload,
  signal: AbortSignal,
): Promise<unknown> {
  const { toolCallId = '', status = 'ok', durationMs = 0 } = payload;
  const session = plugin.sessions.of(payload);
  const uses = new ToolUses(payload, session.variables.cwd, plugin);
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
  const hooks = status === 'blocked' ? [] : plugin.runner.hooksOf(event);
  const lists = hooks.map((hook) =>
    uses.runEach(hook, async (use) => {
      const fields = {
        ...use,
        ...outcome(use),
        durationMs: Math.round(durationMs),
      };
      const { updatedOutput, ...answer } = await plugin.runner.run(hook, session, fields, signal);
      if (updatedOutput === undefined) return answer;
      return {
        ...answer,
        updatedOutput: replaceOutput(use.toolName, payload.result, updatedOutput),
      };
    }),
  );
  const answers = (await Promise.all(lists)).flat();

  const replaced = answers.findLast((answer) => answer.updatedOutput !== undefined)?.updatedOutput;
  const said = answers.flatMap(({ block, context, halt }) => [block, context, halt]);
  const feedback = joinParagraphs([...earlier, ...said]);
  return feedback ? addFeedback(replaced ?? payload.result, feedback) : replaced;
}
