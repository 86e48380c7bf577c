import type {
  ExtensionAPI,
  ExtensionContext,
  MessageUpdateEvent,
} from '@earendil-works/pi-coding-agent';
import { errorMessage } from '@hermes/plugin-api';
import { isCommand, type Conversation } from '../shared/conversation';
import { fitMessages } from '../shared/messages';
import type { Plugins } from '../shared/offered-tools';
import { contentText, isTextPart, replaceText } from '../shared/text';
import { notify, runCommand } from './commands';
import { CUSTOM_TYPE, MESSAGE_FORMAT, withOriginalArguments, type Reply } from './messages';
import type { ConversationOf, PiTools } from './tools';

/** Plays the hooks of a turn and of each model call on pi's events. */
export function hookTurns(
  pi: ExtensionAPI,
  plugins: Plugins,
  conversationOf: ConversationOf,
  tools: PiTools,
): void {
  let context = '';
  let modelCallDone: Awaited<ReturnType<Conversation['startModelCall']>> | undefined;
  let lastReply: Reply | undefined;
  const modelOf = (ctx: ExtensionContext) => ctx.model?.id ?? 'unknown';
  const hidden = (content: string) => ({ customType: CUSTOM_TYPE, content, display: false });

  // pi logs an error of these two handlers and goes on, so each must stop the turn itself.
  pi.on('input', async ({ text: typed, source, streamingBehavior }, ctx) => {
    try {
      const conversation = await conversationOf(ctx);
      const isTyped = source !== 'extension' && isCommand(typed, plugins.commands);
      const text = isTyped ? await runCommand(conversation.session, typed, ctx) : typed;
      if (text === undefined) return { action: 'handled' };
      const details = { model: modelOf(ctx) };
      if (!streamingBehavior) context = await conversation.startTurn(text, details);
      else {
        // The message joins the run under way, whose tool calls must stay open.
        const added = await conversation.session.beforeTurn(text, details);
        if (added) pi.sendMessage(hidden(added), { deliverAs: streamingBehavior });
      }
      return isTyped ? { action: 'transform', text } : { action: 'continue' };
    } catch (error) {
      notify(ctx, errorMessage(error), 'error');
      return { action: 'handled' };
    }
  });

  pi.on('context', async (event, ctx) => {
    try {
      const conversation = await conversationOf(ctx);
      const history = event.messages.map((message) =>
        withOriginalArguments(message, conversation.calls),
      );
      const messages = await fitMessages(plugins.contextEngine, history, MESSAGE_FORMAT);
      modelCallDone = await conversation.startModelCall(
        modelOf(ctx),
        MESSAGE_FORMAT.view(messages),
      );
      return { messages };
    } catch (error) {
      notify(ctx, errorMessage(error), 'error');
      ctx.abort();
      return { messages: [] };
    }
  });

  pi.on('before_agent_start', () => {
    const message = context ? hidden(context) : undefined;
    [context, lastReply] = ['', undefined];
    return { message };
  });

  pi.on('message_start', async ({ message }, ctx) => {
    const isStreaming = message.role === 'assistant' && (await conversationOf(ctx)).holdsText;
    if (isStreaming) message.content = withoutText(message.content);
  });
  pi.on('message_update', async (event, ctx) => {
    if ((await conversationOf(ctx)).holdsText) hideText(event);
  });

  pi.on('message_end', async ({ message }, ctx) => {
    if (message.role !== 'assistant') return undefined;
    const conversation = await conversationOf(ctx);
    const { input, cacheRead, cacheWrite, output } = message.usage;
    await modelCallDone?.({
      usage: { inputTokens: input + cacheRead + cacheWrite, outputTokens: output },
      ...(hasFailed(message) && { error: new Error(message.errorMessage) }),
    });
    const written = contentText(message.content, '');
    const text = await conversation.transformReply(written);
    const content = hasFailed(message)
      ? message.content
      : await tools.review(conversation, message, ctx.signal);
    lastReply = { ...message, content: text === written ? content : replaceText(content, text) };
    return { message: lastReply };
  });

  pi.on('agent_before_settle', async ({ outcome, entries }, ctx) => {
    if (outcome !== 'completed') return undefined;
    const { session } = await conversationOf(ctx);
    const instruction = await session.beforeTurnEnd(contentText(lastReply?.content, ''));
    if (instruction === undefined) return undefined;
    return {
      entries: [...entries, { type: 'custom_message', ...hidden(instruction) }],
      continue: true,
    };
  });

  pi.on('agent_settled', async ({ aborted }, ctx) => {
    const reply =
      lastReply && !aborted && !hasFailed(lastReply)
        ? contentText(lastReply.content, '')
        : undefined;
    await (await conversationOf(ctx)).endTurn(reply);
  });
}

function hasFailed({ stopReason }: Reply): boolean {
  return stopReason === 'error' || stopReason === 'aborted';
}

function withoutText(content: Reply['content']): Reply['content'] {
  return content.map((part) => (isTextPart(part) ? { ...part, text: '' } : part));
}

/** pi shows these same objects next. The message is a copy, so the reply itself keeps its text. */
function hideText({ message, assistantMessageEvent: update }: MessageUpdateEvent): void {
  if (message.role !== 'assistant') return;
  message.content = withoutText(message.content);
  if ('partial' in update) update.partial = message;
  if (update.type === 'text_delta') update.delta = '';
  if (update.type === 'text_end') update.content = '';
}
