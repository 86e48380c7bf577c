import { BlockedError, isSameData } from '@hermes/plugin-runtime';
import type { MessageCodec, PartView, ResponseCodec } from './codec';
import type { Conversation } from './conversation';
import { withContinuations } from './continuations';
import { warnProviderTool } from './offered-tools';
import { saveRewrite } from './stored-turns';
import type { Review, ToolRules } from './tool-calls';

/** Tells plugins how a call of the model ended. Only the first report counts. */
export type ReportEnd = (response: Pick<PartView, 'end' | 'error'>) => Promise<void>;

/** How to check a response. */
export interface ResponseRules<Part> {
  codec: ResponseCodec<Part>;
  /** Returns `undefined` for a tool whose calls are not reviewed as they leave the model. */
  rulesOf: (toolName: string) => ToolRules | undefined;
  signal?: AbortSignal;
}

/**
 * Returns the history with what plugins have added to it. A rewritten call gets back the arguments
 * that the model wrote, or the model would imitate the rewrite.
 */
export function historyForModel<Message>(
  { calls, turns }: Conversation,
  codec: MessageCodec<Message>,
  history: readonly Message[],
): Message[] {
  const original = history.map((message) =>
    codec.withArguments(message, ({ toolCallId, args, review }) =>
      calls.originalOf(toolCallId, args, review),
    ),
  );
  return withContinuations(
    turns.userMessages.forModel(original, codec),
    turns.continuations,
    codec,
  );
}

/** Lets the context engine drop, shorten or add messages. The system prompt stays as it is. */
export async function fitContext<Message>(
  conversation: Conversation,
  codec: MessageCodec<Message>,
  messages: Message[],
): Promise<Message[]> {
  const { contextEngine } = conversation.plugins;
  if (!contextEngine) return messages;
  const views = codec.view(messages);
  const start = views.findIndex(({ role }) => role !== 'system');
  if (start < 0) return messages;
  const numbered = views.map((view, index) => ({ ...view, index }));
  const fitted = (await contextEngine.fit(numbered.slice(start))).map(
    ({ role, content, index }) => {
      const message = messages[index];
      if (message === undefined) return codec.withContent(codec.create(role, ''), content);
      const isUnchanged = isSameData(content, views[index]?.content);
      return isUnchanged ? message : codec.withContent(message, content);
    },
  );
  const kept = new Set(fitted);
  if (!messages.slice(start).every((message) => kept.has(message)))
    await conversation.turns.announceCompact(views);
  return [...messages.slice(0, start), ...fitted];
}

/** Shows plugins a request. If one blocks it, this ends the turn and rejects. */
export async function startModelCall<Message>(
  conversation: Conversation,
  codec: MessageCodec<Message>,
  model: string,
  messages: Message[],
): Promise<ReportEnd> {
  const { session, subagent } = conversation;
  subagent?.countStep();
  const veto = await session.beforeModelCall({ model, messages: codec.view(messages) });
  if (veto.blocked) {
    await conversation.turns.end();
    const problem = `The plugin "${veto.plugin}" blocked the call of the model:`;
    throw new BlockedError('model-call-blocked', problem, veto);
  }
  const started = performance.now();
  let reported: Promise<void> | undefined;
  return ({ end, error }) =>
    (reported ??= session.afterModelCall({
      model,
      usage: end?.usage,
      ...(error !== undefined && { error }),
      durationMs: performance.now() - started,
    }));
}

/** Lets plugins change the reply and the reasoning, and review the calls in these parts. */
export async function checkResponse<Part>(
  conversation: Conversation,
  rules: ResponseRules<Part>,
  parts: Part[],
  written: string,
): Promise<{ parts: Part[]; text: string }> {
  const { codec } = rules;
  const transform = async (text: string) => text && conversation.session.transformReply(text);
  const thought = parts.map((part) => codec.read(part).reasoning ?? '').join('');
  const reasoning = conversation.transformsReplies ? await transform(thought) : thought;
  const text = await transform(written);
  let changed = reasoning === thought ? parts : codec.withReasoning(parts, reasoning);
  if (text !== written) changed = codec.withText(changed, text);
  const checked: Part[] = [];
  for (const part of changed) checked.push(await reviewCalls(conversation, rules, part));
  return { parts: checked, text };
}

/** Shows a part's calls to the guards before the framework checks a schema or asks for approval. */
export async function reviewCalls<Part>(
  conversation: Conversation,
  { codec, rulesOf, signal }: ResponseRules<Part>,
  part: Part,
): Promise<Part> {
  const { calls, turns, session } = conversation;
  const { calls: made = [], providerTool } = codec.read(part);
  if (providerTool) warnProviderTool(session, providerTool);
  const reviews = new Map<string, Review>();
  for (const { toolName, toolCallId, args, input } of made) {
    for (const continuation of turns.continuations) continuation.before ??= toolCallId;
    // A model may use an id again, and the earlier call's review must not apply to this one.
    calls.restore(toolCallId, {});
    const rules = rulesOf(toolName);
    const request = { ...rules, toolName, toolCallId, args: args ?? { input }, signal };
    if (!rules?.isHandedOver && (!rules || !args || signal?.aborted)) continue;
    // A block is not stored in the history, because the guards run again when the call starts.
    const { blocked, ...review } = await (rules.isHandedOver
      ? calls.handOver(request)
      : calls.review(request));
    if (Object.keys(review).length > 0) reviews.set(toolCallId, review);
    if (review.rewrite && codec.dropsReviews)
      await saveRewrite(session, toolCallId, review.rewrite);
  }
  if (signal?.aborted) await conversation.endAbortedTurn();
  return reviews.size > 0 ? codec.withReviews(part, reviews) : part;
}
