import type { MessageCodec } from './codec';
import { contentText, isTextPart } from './text';

/** How a user's message is changed for the model. The host's own history keeps it as typed. */
interface MessageEdit {
  /** Replaces the text. */
  replacement?: string;
  /** Follows the text. */
  context?: string;
  /** Whether attachments are dropped too. */
  isBlocked?: boolean;
}

/** A reply that did not end the turn, and the instruction with which a plugin answered it. */
interface Continuation {
  draft: string;
  instruction: string;
  /** The first tool call that the model made next. Until then, the draft and the instruction come last. */
  before?: string;
}

/**
 * What plugins have added to a conversation whose history the host keeps. Each addition is put back
 * in the same place for every call of the model, so that the provider's prompt cache stays valid.
 */
export class Transcript {
  /** By the text of the message, with one edit for each time that it was sent. */
  readonly #edits = new Map<string, MessageEdit[]>();
  #latest: { text: string; edit: MessageEdit } | undefined;
  #continuations: Continuation[] = [];

  addUserMessage(text: string, edit: MessageEdit): void {
    this.#edits.set(text, [...(this.#edits.get(text) ?? []), edit]);
    this.#latest = { text, edit };
    this.#continuations = [];
  }

  addContinuation(draft: string, instruction: string): void {
    this.#continuations.push({ draft, instruction });
  }

  addToolCall(toolCallId: string): void {
    for (const continuation of this.#continuations) continuation.before ??= toolCallId;
  }

  /** The messages as the model should get them. */
  apply<Message>(messages: readonly Message[], codec: MessageCodec<Message>): Message[] {
    const edited = this.#editUserMessages(messages, codec);
    for (const { draft, instruction, before } of this.#continuations) {
      const views = codec.view(edited);
      const position = views.findIndex(
        ({ toolCallIds }) => before && toolCallIds?.includes(before),
      );
      // One response may be several messages, which must stay together.
      const start =
        views.findLastIndex(({ role }, at) => at < position && role !== 'assistant') + 1;
      const reply = draft ? [codec.create('assistant', draft)] : [];
      const at = position < 0 ? edited.length : start;
      edited.splice(at, 0, ...reply, codec.create('user', instruction));
    }
    return edited;
  }

  /** Matches from the end, because a host may have dropped the start of its history. */
  #editUserMessages<Message>(messages: readonly Message[], codec: MessageCodec<Message>) {
    const users = [...codec.view(messages).entries()].filter(([, { role }]) => role === 'user');
    const texts = users.map(([, { content }]) => contentText(content));
    // A host may also have reworded the message since plugins saw it.
    const latest = this.#latest && !texts.includes(this.#latest.text) ? this.#latest : undefined;
    const counts = new Map<string, number>();
    const edited = [...messages];
    for (const [index, { content }] of users.toReversed()) {
      const text = latest && counts.size === 0 ? latest.text : contentText(content);
      const count = (counts.get(text) ?? 0) + 1;
      counts.set(text, count);
      const edit = this.#edits.get(text)?.at(-count);
      const message = messages[index];
      if (message !== undefined && (edit?.context || edit?.replacement))
        edited[index] = codec.withContent(message, editContent(content, edit, codec.textType));
    }
    return edited;
  }
}

function editContent(content: unknown, edit: MessageEdit, textType: string): unknown {
  const { replacement, context, isBlocked } = edit;
  if (!Array.isArray(content))
    return [replacement ?? content, context].filter(Boolean).join('\n\n');
  const toParts = (text?: string) => (text ? [{ type: textType, text }] : []);
  const kept = (content as unknown[]).filter(
    (part) => !isBlocked && (replacement === undefined || !isTextPart(part)),
  );
  return [...toParts(replacement), ...kept, ...toParts(context)];
}
