import type { MessageCodec } from './codec';

/** A reply that did not end the turn, and the instruction with which a plugin answered it. */
export interface Continuation {
  draft: string;
  instruction: string;
  /** The first tool call that the model made next. Until then, the draft and the instruction come last. */
  before?: string;
}

/** Puts each in its place, because the host's history has neither the drafts nor the instructions. */
export function withContinuations<Message>(
  messages: readonly Message[],
  continuations: readonly Continuation[],
  codec: MessageCodec<Message>,
): Message[] {
  const edited = [...messages];
  for (const { draft, instruction, before } of continuations) {
    const views = codec.view(edited);
    const position = views.findIndex(({ toolCallIds }) => before && toolCallIds?.includes(before));
    // One response may be several messages, which must stay together.
    const start = views.findLastIndex(({ role }, at) => at < position && role !== 'assistant') + 1;
    const reply = draft ? [codec.create('assistant', draft)] : [];
    const at = position < 0 ? edited.length : start;
    edited.splice(at, 0, ...reply, codec.create('user', instruction));
  }
  return edited;
}
