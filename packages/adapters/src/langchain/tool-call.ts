import { isRecord } from '@hermes/plugin-api';
import {
  AIMessage,
  coerceMessageLikeToMessage,
  ToolMessage,
  type BaseMessageLike,
} from '@langchain/core/messages';
import type { Runnable, RunnableConfig } from '@langchain/core/runnables';
import { Command, interrupt, isGraphBubbleUp } from '@langchain/langgraph';
import type { HITLRequest, HITLResponse, ToolCallHandler, ToolCallRequest } from 'langchain';
import type { ToolCall, ToolOutcome } from '@hermes/plugin-runtime';
import { resultText } from '@hermes/system';
import { toolsToAdd, type TaskRunner } from '../shared/agent-tool';
import type { Conversation } from '../shared/conversation';
import { AdapterError, errorToShow } from '../shared/errors';
import { partsWithImages, splitFeedback, textPart } from '../shared/results';
import { isSameJson, type Args } from '../shared/tool-calls';
import { copyMessage, storedReview } from './codec';
import { ToolRun } from './held-runs';

type Output = ToolMessage | Command;

const REFUSED = 'The user did not approve this call.';

/** Runs one call between the hooks. With `throwsErrors`, a tool's error goes to outer middleware. */
export async function callTool(
  conversation: Conversation,
  request: ToolCallRequest,
  handler: ToolCallHandler,
  { throwsErrors, runner }: { throwsErrors: boolean; runner: TaskRunner | undefined },
): Promise<Output> {
  const { calls } = conversation;
  const { name: toolName, id: toolCallId = crypto.randomUUID(), args } = request.toolCall;
  const { signal } = request.runtime;
  const offered = request.tool
    ? undefined
    : toolsToAdd(conversation, [], runner).find(({ name }) => name === toolName);
  const toMessage = ({ status, result, withheld }: ToolOutcome) =>
    new ToolMessage({
      name: toolName,
      tool_call_id: toolCallId,
      content: imageContent(result) ?? resultText(result),
      status: status === 'ok' && !withheld ? 'success' : 'error',
    });

  // A subagent's graph has all of the host's tools, though its model is shown only some.
  if (!conversation.mayUse(toolName))
    return toMessage({ status: 'error', result: `This subagent has no tool "${toolName}".` });

  const review = {
    ...calls.reviewOf(toolCallId),
    ...storedReview(request.state.messages, toolCallId),
  };
  calls.restore(toolCallId, review);
  const approved = askPerson(request);
  const call = await calls.start({
    toolName,
    toolCallId,
    args,
    signal,
    pluginTool: offered?.pluginTool,
    approved,
    approve: approved === false ? () => false : undefined,
  });
  if (call.blocked) return toMessage(await calls.finish(call));
  if (approved === false)
    return toMessage(await calls.finish(call, { status: 'blocked', result: REFUSED }));

  const run = conversation.transformsResults ? new ToolRun() : undefined;
  let output: unknown;
  try {
    output = await conversation
      .forSubagent()
      .enter(() =>
        offered
          ? offered.run(call, signal)
          : handler({ ...request, tool: pinArguments(request.tool, call, run) }),
      );
  } catch (error) {
    const outcome = await calls.finish(call, { error });
    const shown = isGraphBubbleUp(error) ? error : errorToShow(outcome);
    await run?.fail(shown);
    // LangChain shows an error to the model only while no middleware wraps tool calls.
    if (throwsErrors || isGraphBubbleUp(error) || signal?.aborted) throw shown;
    return toMessage(outcome);
  }
  if (offered) return toMessage(await calls.finish(call, { result: output }));
  const checked = await finishOutput(conversation, call, output as Output);
  await run?.end(checked);
  return checked;
}

/** Every provider's package reads an image from a data URL. */
function imageContent(result: unknown) {
  return partsWithImages(result)?.map((part) =>
    part.type === 'text'
      ? part
      : { type: 'image_url', image_url: { url: `data:${part.mimeType};base64,${part.data}` } },
  );
}

/** Later middleware could change the arguments after the guards, so the tool checks them itself. */
function pinArguments(
  tool: ToolCallRequest['tool'],
  call: ToolCall,
  run: ToolRun | undefined,
): ToolCallRequest['tool'] {
  if (!tool) return tool;
  const own = tool as Runnable;
  const invoke = (input: { args: Args }, config: RunnableConfig): unknown => {
    if (isSameJson(input.args, call.args))
      return run ? run.invoke(own, call, input, config) : own.invoke(input, config);
    const problem = `A middleware changed the arguments of ${call.toolName} after the guards saw them.`;
    throw new AdapterError('bad-rewrite', problem, 'Put pluginMiddleware last in the list.');
  };
  return Object.assign(Object.create(tool) as typeof tool, { invoke });
}

/** A tool that returns a command has its result in the command's update, if anywhere. */
async function finishOutput(
  conversation: Conversation,
  call: ToolCall,
  output: Output,
): Promise<Output> {
  const given = ToolMessage.isInstance(output) ? { messages: [output] } : output.update;
  const update: Args = Array.isArray(given) ? Object.fromEntries(given) : { ...given };
  const listed = ([update.messages ?? []].flat() as BaseMessageLike[]).map(
    coerceMessageLikeToMessage,
  );
  const message = listed
    .filter((each) => ToolMessage.isInstance(each))
    .find((each) => each === output || each.tool_call_id === call.toolCallId);
  const status = message?.status === 'error' ? 'error' : 'ok';
  const { result, withheld } = await conversation.calls.finish(call, {
    status,
    result: message?.content,
  });
  if (!message) return output;
  const artifact = withheld ? undefined : await conversation.redactDetails(call, message.artifact);
  if (isSameJson(result, message.content) && artifact === message.artifact) return output;

  const content = toContent(result, message.content);
  const changed = copyMessage(message, { content, artifact, ...(withheld && { status: 'error' }) });
  if (ToolMessage.isInstance(output)) return changed;
  const messages = listed.map((each) => (each === message ? changed : each));
  const { goto, graph, resume } = output;
  return new Command({ goto, graph, resume, update: { ...update, messages } });
}

/** A list of parts stays one, with a hook's feedback as its last part. */
function toContent(changed: unknown, original: unknown): unknown {
  const { result, feedback } = splitFeedback(changed, original);
  const isParts =
    Array.isArray(result) &&
    result.every((part) => isRecord(part) && typeof part.type === 'string');
  if (!isParts || result.length === 0) return resultText(changed);
  return feedback === undefined ? result : result.concat(textPart(feedback));
}

/**
 * Pauses the graph as `humanInTheLoopMiddleware` does, if a plugin has asked about this call. Returns
 * the answer, or `undefined` if there is no question or, without a checkpointer, nobody to ask.
 *
 * The questions come from the checkpoint, so a resumed graph meets its interrupts in the same order.
 * The graph passes an answer without an id to every waiting call, so each lists all the questions.
 */
function askPerson({ toolCall, state: { messages } }: ToolCallRequest): boolean | undefined {
  const calls = messages.findLast((message) => AIMessage.isInstance(message))?.tool_calls ?? [];
  const questions = calls.flatMap((call) => {
    const { reason } = storedReview(messages, call.id ?? '');
    return reason === undefined ? [] : { ...(call.id === toolCall.id ? toolCall : call), reason };
  });
  const position = questions.findIndex(({ id }) => id === toolCall.id);
  if (position < 0) return undefined;
  try {
    const answer = interrupt<HITLRequest, Partial<HITLResponse> | null>({
      actionRequests: questions.map(({ name, args, reason }) => ({
        name,
        args,
        description: reason,
      })),
      reviewConfigs: questions.map(({ name }) => ({
        actionName: name,
        allowedDecisions: ['approve', 'reject'],
      })),
    });
    const decisions = answer?.decisions ?? [];
    return decisions.length === questions.length && decisions[position]?.type === 'approve';
  } catch (error) {
    if (isRecord(error) && error.lc_error_code === 'MISSING_CHECKPOINTER') return undefined;
    throw error;
  }
}
