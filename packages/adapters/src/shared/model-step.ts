import type { PartView, StepCodec } from './codec';
import type { Conversation } from './conversation';
import {
  checkResponse,
  fitContext,
  historyForModel,
  reviewCalls,
  startModelCall,
  type ResponseRules,
} from './model-call';

/** One request of a framework for the model's next response. */
export interface Step<Message, Part> extends ResponseRules<Part> {
  codec: StepCodec<Message, Part>;
  model: string;
  history: readonly Message[];
  /** Calls the model. `draftEnd` is the end of the previous response, if a plugin made it go on. */
  send: (messages: Message[], draftEnd?: Part) => AsyncIterable<Part> | Promise<Part[]>;
  /** Whether parts may reach the framework before the response has ended. */
  streams?: boolean;
  /** Whether the reply must be one JSON document. */
  isJson?: boolean;
  /** Whether the provider keeps the history, so that a request holds only what is new. */
  isIncremental?: boolean;
  /** Whether the turn stays open after this error, for example because the framework will retry. */
  keepsTurn: (error: unknown) => boolean;
}

/** What one call of the model has produced. */
interface Received<Part> extends Pick<PartView, 'end' | 'error'> {
  /** The parts that were held back. The end is the last, if there was one. */
  held: Part[];
  written: string;
  callsTools: boolean;
}

/**
 * Runs a step between the hooks, and yields the parts that the framework may see. That takes no call
 * of the model if a command has replied, and several if a plugin makes the model go on.
 */
export async function* modelStep<Message, Part>(
  conversation: Conversation,
  step: Step<Message, Part>,
): AsyncGenerator<Part, void> {
  const { codec } = step;
  if (conversation.turns.commandReply !== undefined) {
    yield* codec.fromText(conversation.turns.commandReply);
    return;
  }
  try {
    if (conversation.depth === 0)
      await conversation.turns.userMessages.checkRequest(codec.view(step.history));
    let draft: { end: Part; instruction: string } | undefined;
    for (;;) {
      const messages = await messagesToSend(conversation, step, draft?.instruction);
      const received = yield* callModel(conversation, step, messages, draft?.end);
      const { held, written, callsTools, error } = received;
      const { parts, text } = await checkResponse(conversation, step, held, written);
      const last = received.end && parts.pop();
      if (last === undefined) {
        yield* parts;
        await conversation.turns.end();
        return;
      }
      const end = draft ? codec.addUsage(last, draft.end) : last;
      const isFinal = received.end?.isFinal && !callsTools && error === undefined;
      const instruction = isFinal ? await conversation.instructionAfter(text) : undefined;
      if (instruction === undefined) {
        yield* [...parts, end];
        return;
      }
      if (!step.isIncremental) conversation.turns.continuations.push({ draft: text, instruction });
      draft = { end, instruction };
    }
  } catch (error) {
    if (!step.keepsTurn(error)) await conversation.turns.end();
    throw error;
  }
}

/** Like `modelStep`, for a framework that takes the response whole. */
export async function wholeStep<Message, Part>(
  conversation: Conversation,
  step: Step<Message, Part>,
): Promise<Part[]> {
  const parts: Part[] = [];
  for await (const part of modelStep(conversation, step)) parts.push(part);
  return parts;
}

async function messagesToSend<Message, Part>(
  conversation: Conversation,
  { codec, history, isIncremental }: Step<Message, Part>,
  instruction: string | undefined,
): Promise<Message[]> {
  if (isIncremental && instruction !== undefined) return [codec.create('user', instruction)];
  const messages = historyForModel(conversation, codec, history);
  return isIncremental ? messages : fitContext(conversation, codec, messages);
}

/** Calls the model once. Yields the parts that may be shown at once, and returns the others. */
async function* callModel<Message, Part>(
  conversation: Conversation,
  step: Step<Message, Part>,
  messages: Message[],
  draftEnd: Part | undefined,
): AsyncGenerator<Part, Received<Part>> {
  const reportEnd = await startModelCall(conversation, step.codec, step.model, messages);
  const { transformsReplies, session } = conversation;
  // Two JSON documents in a row could not be parsed, so only the last may be shown.
  const holdsText = transformsReplies || (step.isJson && session.hasHandlers('pre_turn_end'));
  const received: Received<Part> = { held: [], written: '', callsTools: false };
  const { held } = received;
  let endPart: Part | undefined;
  try {
    for await (const part of await step.send(messages, draftEnd)) {
      const { text, reasoning, isRaw, calls = [], error, end } = step.codec.read(part);
      if (isRaw && transformsReplies) continue;
      received.written += text ?? '';
      received.callsTools ||= calls.length > 0;
      received.error ??= error;
      // Whatever follows held text waits too, so that the order stays.
      const waits = held.length > 0 || (holdsText && ((text ?? reasoning) !== undefined || isRaw));
      if (end) [received.end, endPart] = [end, part];
      else if (waits || !step.streams) held.push(part);
      else yield await reviewCalls(conversation, step, part);
    }
  } catch (error) {
    received.error = error;
    throw error;
  } finally {
    await reportEnd(received);
  }
  if (endPart !== undefined) held.push(endPart);
  return received;
}
