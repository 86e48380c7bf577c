// A tool with no `execute` is run by the host or by its browser, between two calls of the SDK.
import { isRecord, type Awaitable } from '@hermes/plugin-api';
import { isSameData } from '@hermes/plugin-runtime';
import { resultText } from '@hermes/system';
import type { Conversation } from '../shared/conversation';
import { reviewCalls } from '../shared/model-call';
import { splitFeedback } from '../shared/results';
import type { Args, ToolRules } from '../shared/tool-calls';
import { CODEC, partsOf, storedReview, withContent, type Part, type PromptMessage } from './codec';
import { plainOutput, withFeedback, type ModelOutput } from './model-output';

type Rules = ReadonlyMap<string, ToolRules>;
type Call = Extract<Part, { type: 'tool-call' }>;

/** The host's function for a call that does not fit its schema. */
export type Repair = (options: { toolCall: Call }) => Awaitable<Call | null>;

/** A repaired call has not left the model, so it is reviewed here. A refused one stays broken. */
export function checkedRepair(conversation: Conversation, rules: Rules, own: Repair): Repair {
  return async (options) => {
    const review = storedReview({ providerOptions: options.toolCall.providerMetadata });
    const repaired = review?.refusal === undefined ? await own(options) : null;
    if (!repaired || !rules.get(repaired.toolName)?.isHandedOver) return repaired;
    const rulesOf = (toolName: string) => rules.get(toolName);
    return (await reviewCalls(conversation, { codec: CODEC, rulesOf }, repaired)) as Call;
  };
}

/** Returns the prompt with the results of the host's tools as plugins have transformed them. */
export async function withCheckedResults(
  conversation: Conversation,
  rules: Rules,
  prompt: PromptMessage[],
): Promise<PromptMessage[]> {
  const calls = new Map<unknown, Args>();
  const checked: PromptMessage[] = [];
  for (const message of prompt) {
    const parts = [];
    for (const part of partsOf(message)) {
      const rule = rules.get(String(part.toolName));
      // A tool that this request lacks may have been the host's, whose results the history keeps raw.
      const isHandedOver = !rule || rule.isHandedOver;
      if (isHandedOver && part.type === 'tool-call') calls.set(part.toolCallId, part);
      const call = isHandedOver && part.type === 'tool-result' && calls.get(part.toolCallId);
      if (!call || call.providerExecuted) parts.push(part);
      else
        parts.push({
          ...part,
          output: await checkOutput(conversation, call, part.output as ModelOutput),
        });
    }
    checked.push(message.role === 'tool' ? withContent(message, parts) : message);
  }
  return checked;
}

async function checkOutput(
  { calls }: Conversation,
  call: Args,
  output: ModelOutput,
): Promise<ModelOutput> {
  const refusal = storedReview(call)?.refusal;
  if (refusal !== undefined) return { type: 'error-text', value: refusal };
  if (!('value' in output)) return output;
  const args = isRecord(call.input) ? call.input : { input: call.input };
  const name = { toolName: String(call.toolName), toolCallId: String(call.toolCallId), args };
  const status = output.type.startsWith('error') ? 'error' : 'ok';
  const outcome = await calls.takeBack(name, { status, result: output.value });
  if (isSameData(outcome.result, output.value)) return output;
  if (status === 'error' || outcome.withheld)
    return { type: 'error-text', value: resultText(outcome.result) };
  const { result, feedback } = splitFeedback(outcome.result, output.value);
  const isContent = output.type === 'content' && Array.isArray(result);
  return withFeedback(isContent ? { ...output, value: result } : plainOutput(result), feedback);
}
