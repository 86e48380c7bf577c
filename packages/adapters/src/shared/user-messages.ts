import type { ModelMessage } from '@hermes/plugin-api';
import type { CheckedMessage, Session } from '@hermes/plugin-runtime';
import { sha256 } from '@hermes/system';
import { attachedText, attachedTexts } from './attachments';
import type { MessageCodec } from './codec';
import { contentText, isTextPart } from './text';

/** What the model gets in place of a blocked message that stays in the host's history. */
export const BLOCKED_MESSAGE = '(A plugin blocked this message.)';

const STORE_KEY = 'adapter-messages';

/** A user's message in a history. */
export interface UserMessage {
  index: number;
  text: string;
  attachments: string[];
  /** A hash of its text and attachments, so that a refused text is never stored. */
  digest: string;
  /** A hash of it and of the user's messages before it, which tells one "yes" from another. */
  position: string;
}

/** How a user's message is changed for the model. The host's own history keeps it as typed. */
export interface MessageEdit {
  /** Replaces the text. */
  replacement?: string;
  /** What else the replacement stands for. */
  drops?: 'text-attachments' | 'attachments';
  /** Follows the text. */
  context?: string;
}

export const BLOCKED: MessageEdit = { replacement: BLOCKED_MESSAGE, drops: 'attachments' };

/** By digest, one edit for each time that a message was sent. */
type Edits = Partial<Record<string, (MessageEdit & { position: string })[]>>;

export type EditedMessage = [UserMessage, MessageEdit];

export function userMessagesIn(views: readonly ModelMessage[]): UserMessage[] {
  const hash = (...values: unknown[]) => sha256(JSON.stringify(values)).slice(0, 32);
  let position = '';
  return views.flatMap(({ role, content }, index) => {
    if (role !== 'user') return [];
    const [text, attachments] = [contentText(content), attachedTexts(content)];
    const digest = hash(text, attachments);
    position = hash(position, digest);
    return { index, text, attachments, digest, position };
  });
}

export function editFor({ message, changedBy }: CheckedMessage): MessageEdit {
  return changedBy === undefined ? {} : { replacement: message, drops: 'text-attachments' };
}

/**
 * The messages that plugins have seen, and what they made of each. That lies in the session's store,
 * so the model gets the same text in every request and process, and the provider's cache stays valid.
 */
export class UserMessages {
  #edits: Edits = {};
  #latest: EditedMessage | undefined;

  constructor(private readonly session: Session) {}

  async load(): Promise<void> {
    this.#edits = (await this.session.store.get<Edits>(STORE_KEY)) ?? {};
  }

  /** Shows the guards each message that they have not seen. Pass the result to `save`. */
  async checkUnseen(messages: readonly UserMessage[]): Promise<EditedMessage[]> {
    const checked = new Map<string, EditedMessage>();
    for (const message of messages) {
      const { digest, text, attachments } = message;
      const isOurs = text === BLOCKED_MESSAGE && attachments.length === 0;
      if (isOurs || this.#edits[digest] || checked.has(digest)) continue;
      const outcome = await this.session.checkMessage(text, { attachments, isEarlier: true });
      checked.set(digest, [message, outcome.blocked ? BLOCKED : editFor(outcome)]);
    }
    return [...checked.values()];
  }

  /** `latest` is the message that the turn answers. */
  async save(earlier: EditedMessage[], latest?: EditedMessage): Promise<void> {
    this.#latest = latest ?? this.#latest;
    const added = latest ? [...earlier, latest] : earlier;
    if (added.length === 0) return;
    const add = (edits: Edits = {}) => withEdits(edits, added);
    this.#edits = await this.session.store.update(STORE_KEY, add);
  }

  /** Notes the message that a paused turn answers. */
  resume(message: UserMessage): void {
    this.#latest = [message, this.#edits[message.digest]?.at(-1) ?? {}];
  }

  /** The prompt that a message became, if it was a command. */
  promptOf({ digest }: UserMessage): string | undefined {
    const { replacement, drops } = this.#edits[digest]?.at(-1) ?? {};
    return drops ? undefined : replacement;
  }

  /**
   * Checks what the framework or the host has added to the history since the turn began. If the
   * turn's own message was reworded, the new one gets its context.
   */
  async checkRequest(views: readonly ModelMessage[]): Promise<void> {
    const messages = userMessagesIn(views);
    const checked = await this.checkUnseen(messages);
    const [latest, edit] = this.#latest ?? [];
    const last = checked.find(([message]) => message === messages.at(-1));
    if (last && !messages.some(({ digest }) => digest === latest?.digest))
      last[1] = last[1] === BLOCKED ? BLOCKED : { ...edit, ...last[1] };
    await this.save(checked);
  }

  /** The history as plugins may see it: with the replacements, also these unsaved ones, and no context. */
  forPlugins(views: readonly ModelMessage[], unsaved: EditedMessage[]): ModelMessage[] {
    const edits = matchEdits(userMessagesIn(views), withEdits(this.#edits, unsaved));
    return views.map((view, index) => {
      const { replacement, drops } = edits.get(index) ?? {};
      if (replacement === undefined) return view;
      return { ...view, content: editContent(view.content, { replacement, drops }, 'text') };
    });
  }

  /** The history as the model should get it. */
  forModel<Message>(messages: readonly Message[], codec: MessageCodec<Message>): Message[] {
    if (Object.keys(this.#edits).length === 0) return [...messages];
    const views = codec.view(messages);
    const edits = matchEdits(userMessagesIn(views), this.#edits);
    return messages.map((message, index) => {
      const edit = edits.get(index);
      if (!edit?.context && edit?.replacement === undefined) return message;
      return codec.withContent(message, editContent(views[index]?.content, edit, codec.textType));
    });
  }
}

function withEdits(edits: Edits, added: EditedMessage[]): Edits {
  const all = { ...edits };
  for (const [{ digest, position }, edit] of added)
    all[digest] = [...(all[digest] ?? []), { ...edit, position }];
  return all;
}

/** Returns the edits by index. Where a host has cut its history, equal messages match from the end. */
function matchEdits(messages: UserMessage[], edits: Edits): Map<number, MessageEdit> {
  const matched = new Map<number, MessageEdit>();
  const counts = new Map<string, number>();
  for (const { index, digest, position } of messages.toReversed()) {
    const count = (counts.get(digest) ?? 0) + 1;
    counts.set(digest, count);
    const sent = edits[digest] ?? [];
    const exact = sent.findLast((edit) => edit.position === position);
    matched.set(index, exact ?? sent.at(-count) ?? { ...sent[0], context: undefined });
  }
  return matched;
}

function editContent(content: unknown, edit: MessageEdit, textType: string): unknown {
  const { replacement, drops, context } = edit;
  if (!Array.isArray(content))
    return [replacement ?? content, context].filter(Boolean).join('\n\n');
  const toParts = (text?: string) => (text ? [{ type: textType, text }] : []);
  const isReplaced = (part: unknown) =>
    isTextPart(part) ||
    drops === 'attachments' ||
    (drops === 'text-attachments' && attachedText(part) !== undefined);
  const kept = (content as unknown[]).filter(
    (part) => replacement === undefined || !isReplaced(part),
  );
  return [...toParts(replacement), ...kept, ...toParts(context)];
}
