import type {
  AgentInputItem,
  Model,
  ModelRequest,
  ModelResponse,
  StreamEvent,
} from '@openai/agents';
import { modelStep } from '../shared/model-step';
import type { AgentTools } from './agent-tools';
import { CODEC, COMPUTER, toItems, type Done } from './codec';

/** A model whose calls run between the hooks. */
export class HookedModel implements Model {
  readonly supportsPromptModelSelection: boolean | undefined;
  readonly getRetryAdvice: Model['getRetryAdvice'];

  constructor(
    private readonly model: Model,
    readonly name: string,
    private readonly tools: AgentTools,
  ) {
    this.supportsPromptModelSelection = model.supportsPromptModelSelection;
    this.getRetryAdvice = model.getRetryAdvice?.bind(model);
  }

  async getResponse(request: ModelRequest): Promise<ModelResponse> {
    let last: StreamEvent | undefined;
    for await (const event of this.#step(request, false)) last = event;
    const { id, ...response } = (last as Done).response;
    return response as ModelResponse;
  }

  async *getStreamedResponse(request: ModelRequest): AsyncIterable<StreamEvent> {
    let hasShownText = false;
    for await (const event of this.#step(request, true)) {
      hasShownText ||= event.type === 'output_text_delta';
      // A reply that was held back, or that a command made, has had no deltas.
      const delta = !hasShownText && CODEC.read(event).text;
      if (delta) yield { type: 'output_text_delta', delta };
      yield event;
    }
  }

  async *#step(request: ModelRequest, streams: boolean): AsyncGenerator<StreamEvent> {
    const { tools } = this;
    const conversation = tools.isRunning ? tools.conversation.asSubagent() : tools.conversation;
    const { canAsk } = tools;
    const history = toItems(request.input);
    for (const item of history.slice(history.findLastIndex((each) => !('output' in each)) + 1)) {
      if (item.type !== 'computer_call_result') continue;
      await conversation.calls.takeBack(
        { toolName: COMPUTER, toolCallId: item.callId, args: {} },
        {},
      );
    }
    const events = modelStep(conversation, {
      codec: CODEC,
      model: this.name,
      history,
      signal: request.signal,
      streams,
      isIncremental: Boolean(request.conversationId ?? request.previousResponseId),
      rulesOf: (toolName) => tools.rules.get(toolName) && { ...tools.rules.get(toolName), canAsk },
      // The runner ends the turn when a run fails, but a stream's reader hears of that sooner.
      keepsTurn: () => !streams || Boolean(request.modelSettings.retry?.maxRetries),
      send: (input, draftEnd) => this.#send(nextRequest(request, input, draftEnd), streams),
    });
    for await (const event of events) {
      const { text, end } = CODEC.read(event);
      // A host may end the session as soon as a stream is over, so this cannot wait for the run's end.
      if (end?.isFinal) await conversation.turns.end(text);
      yield event;
    }
  }

  async *#send(request: ModelRequest, streams: boolean): AsyncGenerator<StreamEvent> {
    if (streams) {
      yield* this.model.getStreamedResponse(request);
      return;
    }
    const whole = await this.model.getResponse(request);
    yield { type: 'response_done', response: { ...whole, id: whole.responseId ?? '' } } as Done;
  }
}

/** A request that is chained to an earlier response goes on from the draft, if there is one. */
function nextRequest(request: ModelRequest, input: AgentInputItem[], draftEnd?: StreamEvent) {
  const isChained = request.previousResponseId && draftEnd?.type === 'response_done';
  return { ...request, input, ...(isChained && { previousResponseId: draftEnd.response.id }) };
}
