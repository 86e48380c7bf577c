import type {
  ExtensionAPI,
  ExtensionContext,
  MessageUpdateEvent,
} from '@earendil-works/pi-coding-agent';
import { errorMessage } from '@hermes/plugin-api';
import { resultText } from '@hermes/system';
import type { Conversation } from '../shared/conversation';
import {
  checkResponse,
  fitContext,
  historyForModel,
  startModelCall,
  type ReportEnd,
} from '../shared/model-call';
import { isTextPart } from '../shared/text';
import { blockedMessage } from '../shared/turns';
import { CODEC, type Message, type Reply } from './codec';
import { notify, runCommand } from './commands';
import type { ConversationOf, PiTools } from './tools';

/** The `customType` of the messages that this adapter adds to a session. */
const CUSTOM_TYPE = 'hermes-plugins';

/**
 * Fires the hooks of a turn and of each model call from pi's events. pi calls the model itself, so
 * this uses the pieces of `modelStep` and not its loop.
 */
export function hookTurns(pi: ExtensionAPI, conversationOf: ConversationOf, tools: PiTools): void {
  let context = '';
  let reportEnd: ReportEnd | undefined;
  /** The text of the model's last response, unless that failed. */
  let lastReply: string | undefined;
  const modelOf = (ctx: ExtensionContext) => ctx.model?.id ?? 'unknown';
  const hidden = (content: string) => ({ customType: CUSTOM_TYPE, content, display: false });

  // pi logs an error of these two handlers and goes on, so each must stop the turn itself.
  pi.on('input', async ({ text: typed, source, streamingBehavior }, ctx) => {
    try {
      const conversation = await conversationOf(ctx);
      const { session, turns } = conversation;
      const isCommand = source !== 'extension' && session.isCommand(typed);
      const given = isCommand ? await runCommand(session, typed, ctx) : typed;
      if (given === undefined) return { action: 'handled' };
      const details = { model: modelOf(ctx) };
      let text: string;
      if (!streamingBehavior) ({ message: text, context } = await turns.start(given, details));
      else {
        // The message joins the run under way, whose tool calls must stay open.
        const start = await session.startTurn(given, details);
        if (start.blocked) throw blockedMessage(start);
        if (start.context) pi.sendMessage(hidden(start.context), { deliverAs: streamingBehavior });
        text = start.message;
      }
      return text === typed ? { action: 'continue' } : { action: 'transform', text };
    } catch (error) {
      notify(ctx, errorMessage(error), 'error');
      return { action: 'handled' };
    }
  });

  pi.on('context', async (event, ctx) => {
    try {
      const conversation = await conversationOf(ctx);
      const redacted = await withRedactedShell(conversation, event.messages);
      const history = historyForModel(conversation, CODEC, redacted);
      const messages = await fitContext(conversation, CODEC, history);
      reportEnd = await startModelCall(conversation, CODEC, modelOf(ctx), messages);
      return { messages };
    } catch (error) {
      notify(ctx, errorMessage(error), 'error');
      ctx.abort();
      return { messages: [] };
    }
  });

  pi.on('session_before_compact', async ({ reason }, ctx) => {
    const { session } = await conversationOf(ctx);
    await session.beforeCompact({ trigger: reason === 'manual' ? reason : 'auto' });
  });

  pi.on('before_agent_start', () => {
    const message = context ? hidden(context) : undefined;
    [context, lastReply] = ['', undefined];
    return { message };
  });

  pi.on('message_start', async ({ message }, ctx) => {
    const isStreaming =
      message.role === 'assistant' && (await conversationOf(ctx)).transformsReplies;
    if (isStreaming) message.content = withoutText(message.content);
  });
  pi.on('message_update', async (event, ctx) => {
    if ((await conversationOf(ctx)).transformsReplies) hideText(event);
  });

  pi.on('message_end', async ({ message }, ctx) => {
    if (message.role !== 'assistant') return undefined;
    const conversation = await conversationOf(ctx);
    const { text: written = '', error, end } = CODEC.read(message);
    await reportEnd?.({ end, error });
    const rulesOf = (toolName: string) => tools.rulesOf(toolName);
    const rules = { codec: CODEC, rulesOf, signal: ctx.signal };
    const { parts, text } = await checkResponse(conversation, rules, [message], written);
    lastReply = error === undefined ? text : undefined;
    return { message: parts[0] };
  });

  pi.on('agent_before_settle', async ({ outcome, entries }, ctx) => {
    if (outcome !== 'completed') return undefined;
    const instruction = await (await conversationOf(ctx)).instructionAfter(lastReply ?? '');
    if (instruction === undefined) return undefined;
    return {
      entries: [...entries, { type: 'custom_message', ...hidden(instruction) }],
      continue: true,
    };
  });

  pi.on('agent_settled', async ({ aborted }, ctx) => {
    await (await conversationOf(ctx)).turns.end(aborted ? undefined : lastReply);
  });
}

/** The output of a command that the user ran with `!` is in no tool's result, and the model gets it. */
async function withRedactedShell({ calls }: Conversation, messages: Message[]): Promise<Message[]> {
  const redact = async (message: Message): Promise<Message> => {
    if (message.role !== 'bashExecution') return message;
    const { command, output, timestamp } = message;
    const name = { toolName: 'bash', toolCallId: `user-${timestamp}`, args: { command } };
    const { result } = await calls.takeBack(name, { result: output });
    return { ...message, output: resultText(result) };
  };
  return Promise.all(messages.map(redact));
}

function withoutText(content: Reply['content']): Reply['content'] {
  return content.map((part) => {
    if (part.type === 'thinking') return { type: 'thinking', thinking: '' };
    return isTextPart(part) ? { ...part, text: '' } : part;
  });
}

/** pi shows these same objects next. The message is a copy, so the reply itself keeps its text. */
function hideText({ message, assistantMessageEvent: update }: MessageUpdateEvent): void {
  if (message.role !== 'assistant') return;
  message.content = withoutText(message.content);
  if ('partial' in update) update.partial = message;
  if (update.type === 'text_delta' || update.type === 'thinking_delta') update.delta = '';
  if (update.type === 'text_end' || update.type === 'thinking_end') update.content = '';
}
