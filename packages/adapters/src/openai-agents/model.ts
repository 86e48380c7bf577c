import {
  Usage,
  type AgentOutputItem,
  type Model,
  type ModelRequest,
  type ModelResponse,
  type StreamEvent,
} from '@openai/agents';
import type { Conversation } from '../shared/conversation';
import { fitMessages } from '../shared/messages';
import type { Plugins } from '../shared/offered-tools';
import { contentText, replaceText } from '../shared/text';
import type { AgentTools } from './agent-tools';
import { assistantItem, callIdOf, ITEM_FORMAT, toItems, withOriginalArguments } from './items';

type Done = Extract<StreamEvent, { type: 'response_done' }>;

interface Checked {
  output: AgentOutputItem[];
  text: string;
  isChanged: boolean;
  /** The request to send next, if a plugin has made the agent go on. */
  next?: ModelRequest;
}

/** A model whose calls run between the hooks. */
export class HookedModel implements Model {
  readonly supportsPromptModelSelection: boolean | undefined;
  readonly getRetryAdvice: Model['getRetryAdvice'];

  constructor(
    private readonly model: Model,
    readonly name: string,
    private readonly plugins: Plugins,
    private readonly conversation: Conversation,
    private readonly tools: AgentTools,
  ) {
    this.supportsPromptModelSelection = model.supportsPromptModelSelection;
    this.getRetryAdvice = model.getRetryAdvice?.bind(model);
  }

  async getResponse(first: ModelRequest): Promise<ModelResponse> {
    const { commandReply } = this.conversation;
    if (commandReply !== undefined)
      return { output: [assistantItem(commandReply)], usage: new Usage() };
    const isNested = this.tools.isRunning;
    const drafts: Usage[] = [];
    for (let request = first; ;) {
      const { sent, done } = await this.#start(request, isNested);
      const response = await this.model.getResponse(sent).catch(async (error: unknown) => {
        await done({ error });
        throw error;
      });
      await done({ usage: response.usage });
      const { output, isChanged, next } = await this.#check(request, response, isNested);
      if (!next) {
        // The provider's raw response holds the text as the model wrote it.
        const raw = isChanged && { providerData: undefined };
        return { ...response, ...raw, output, usage: totalUsage(response.usage, drafts) };
      }
      drafts.push(response.usage);
      request = next;
    }
  }

  async *getStreamedResponse(first: ModelRequest): AsyncIterable<StreamEvent> {
    const { commandReply } = this.conversation;
    if (commandReply !== undefined) {
      const response = { id: '', usage: new Usage(), output: [assistantItem(commandReply)] };
      yield { type: 'output_text_delta', delta: commandReply };
      yield { type: 'response_done', response };
      return;
    }
    const isNested = this.tools.isRunning;
    const drafts: Usage[] = [];
    for (let request = first; ;) {
      const { sent, done } = await this.#start(request, isNested);
      const holds = this.conversation.holdsText;
      let last: Done | undefined;
      try {
        for await (const event of this.model.getStreamedResponse(sent)) {
          if (event.type === 'response_done') last = event;
          // The provider's raw events carry the text too.
          else if (!holds || event.type === 'response_started') yield event;
        }
      } catch (error) {
        await done({ error });
        if (!isNested && !request.modelSettings.retry?.maxRetries)
          await this.conversation.endTurn();
        throw error;
      } finally {
        await done({ usage: last?.response.usage });
      }
      if (!last) return;

      const { response } = last;
      const usage = new Usage(response.usage);
      const whole = { output: response.output, responseId: response.id };
      const { output, text, isChanged, next } = await this.#check(request, whole, isNested);
      if (!next) {
        if (holds && text) yield { type: 'output_text_delta', delta: text };
        const raw = isChanged && { providerData: undefined };
        const total = drafts.length > 0 && { usage: totalUsage(usage, drafts) };
        yield { ...last, ...raw, response: { ...response, ...raw, ...total, output } } as Done;
        return;
      }
      drafts.push(usage);
      request = next;
    }
  }

  async #start(request: ModelRequest, isNested: boolean) {
    const { conversation } = this;
    this.tools.warnOfUnguarded(request.tools);
    let input = toItems(request.input).map((item) =>
      withOriginalArguments(item, conversation.calls),
    );
    // An agent that runs as a tool has a conversation of its own.
    if (!isNested) input = conversation.transcript.apply(input, ITEM_FORMAT);
    if (!isStored(request))
      input = await fitMessages(this.plugins.contextEngine, input, ITEM_FORMAT);
    const done = await conversation.startModelCall(this.name, ITEM_FORMAT.view(input));
    return { sent: { ...request, input }, done };
  }

  async #check(
    request: ModelRequest,
    response: Pick<ModelResponse, 'output' | 'responseId'>,
    isNested: boolean,
  ): Promise<Checked> {
    const { conversation } = this;
    const written = response.output.map(replyText).join('');
    const text = await conversation.transformReply(written);
    const output: AgentOutputItem[] = [];
    for (const item of text === written ? response.output : withReply(response.output, text))
      output.push(
        item.type === 'function_call' ? await this.tools.review(item, request.signal) : item,
      );
    const checked = { output, text, isChanged: text !== written };
    if (isNested) return checked;

    const [callId] = output.flatMap((item) => callIdOf(item) ?? []);
    if (callId !== undefined) conversation.transcript.addToolCall(callId);
    if (callId !== undefined || !output.some((item) => replyText(item) !== '')) return checked;
    if (!isStored(request)) {
      if (await conversation.goesOn(text)) return { ...checked, next: request };
    } else {
      const input = await conversation.session.beforeTurnEnd(text);
      const previousResponseId = request.previousResponseId && response.responseId;
      if (input !== undefined)
        return { ...checked, next: { ...request, input, previousResponseId } };
    }
    // A host may end the session as soon as a stream is over, so this cannot wait for the run's end.
    await conversation.endTurn(text);
    return checked;
  }
}

/** Whether the provider keeps the conversation, so that a request holds only what is new. */
function isStored({ conversationId, previousResponseId }: ModelRequest): boolean {
  return Boolean(conversationId ?? previousResponseId);
}

function replyText(item: AgentOutputItem): string {
  return 'role' in item && item.role === 'assistant' ? contentText(item.content, '') : '';
}

/** The first message with text gets all of it. */
function withReply(output: AgentOutputItem[], text: string): AgentOutputItem[] {
  const first = output.findIndex((item) => replyText(item) !== '');
  return output.flatMap((item, index): AgentOutputItem[] => {
    if (!('role' in item) || item.role !== 'assistant' || replyText(item) === '') return [item];
    const content = replaceText(item.content, text).map(({ providerData, ...part }) => part);
    return index === first ? [{ ...item, content }] : [];
  });
}

function totalUsage(last: Usage, drafts: Usage[]): Usage {
  if (drafts.length === 0) return last;
  const total = new Usage();
  for (const usage of [...drafts, last]) total.add(usage);
  return total;
}
