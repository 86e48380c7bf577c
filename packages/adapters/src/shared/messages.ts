import type { ContextEngine, ContextMessage } from '@hermes/plugin-api';
import { isSameData } from '@hermes/plugin-runtime';
import { isTextPart } from './text';

/** How to read and make one framework's messages. */
export interface MessageFormat<Message> {
  /** One view for each message, with the role `system`, `user`, `assistant` or `tool`. */
  view(messages: readonly Message[]): ContextMessage[];
  create(role: string, text: string): Message;
  withContent(message: Message, content: unknown): Message;
  /** The `type` of a text part in a user's message. */
  textType: string;
}

/** How a user's message is changed for the model. The host's own history keeps it as typed. */
export interface MessageEdit {
  /** Stands in for the text. */
  replacement?: string;
  /** Follows the text. */
  context?: string;
  /** Whether attachments are dropped too. */
  isBlocked?: boolean;
}

export function editContent(content: unknown, edit: MessageEdit, textType: string): unknown {
  const { replacement, context, isBlocked } = edit;
  if (!Array.isArray(content))
    return [replacement ?? content, context].filter(Boolean).join('\n\n');
  const toParts = (text?: string) => (text ? [{ type: textType, text }] : []);
  const kept = (content as unknown[]).filter(
    (part) => !isBlocked && (replacement === undefined || !isTextPart(part)),
  );
  return [...toParts(replacement), ...kept, ...toParts(context)];
}

/** Lets the engine choose among the messages. It may also shorten one, or add one of its own. */
export async function fitMessages<Message>(
  engine: ContextEngine | undefined,
  messages: Message[],
  format: MessageFormat<Message>,
): Promise<Message[]> {
  if (!engine) return messages;
  const views = format.view(messages).map((view, index) => ({ ...view, index }));
  return (await engine.fit(views)).map(({ role, content, index }) => {
    const message = messages[index];
    if (message === undefined) return format.withContent(format.create(role, ''), content);
    return isSameData(content, views[index]?.content)
      ? message
      : format.withContent(message, content);
  });
}
