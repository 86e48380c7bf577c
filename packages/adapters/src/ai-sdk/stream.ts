import {
  addUsage,
  NO_USAGE,
  tokensOf,
  type CallOptions,
  type Model,
  type ModelStep,
  type Usage,
} from './model-step';

type Streamed = Awaited<ReturnType<Model['doStream']>>;
type Part = Streamed['stream'] extends ReadableStream<infer Each> ? Each : never;
type Finish = Extract<Part, { type: 'finish' }>;
type Sent = {
  response: Streamed;
  done: (report: { usage?: object; error?: unknown }) => Promise<void>;
};

/** One stream for the SDK, made of one call of the model, or of several if plugins make it go on. */
export async function streamStep(
  step: ModelStep,
  model: Model,
  options: CallOptions,
): Promise<Streamed> {
  const { commandReply } = step.conversation;
  if (commandReply !== undefined) return { stream: toStream(replyParts(commandReply)) };
  const send = () => step.send(options, (sent) => model.doStream(sent));
  // The first call is made at once, so that the SDK can try it again if it fails.
  const first = await send();
  return { ...first.response, stream: toStream(stepParts(step, options, first, send)) };
}

async function* stepParts(
  step: ModelStep,
  options: CallOptions,
  first: Sent,
  send: () => Promise<Sent>,
) {
  const { conversation } = step;
  // Two JSON documents in a row could not be parsed, so only the last may be shown.
  const mayBeDraft =
    options.responseFormat?.type === 'json' && conversation.session.hasHandlers('pre_turn_end');
  let usage: Usage | undefined;
  for (let sent = first; ; sent = await send()) {
    const holds = conversation.holdsText || mayBeDraft;
    const held: Part[] = [];
    let written = '';
    let callsTools = false;
    let finish: Finish | undefined;
    let error: unknown;
    try {
      for await (const given of sent.response.stream) {
        const part =
          given.type === 'tool-call' ? await step.review(given, options.abortSignal) : given;
        if (part.type === 'text-delta') written += part.delta;
        if (part.type === 'tool-call' && !part.providerExecuted) callsTools = true;
        if (part.type === 'error') error = part.error;

        if (part.type === 'finish') finish = part;
        else if (part.type === 'stream-start' && sent !== first) continue;
        // Whatever follows held text waits too, so that the order stays.
        else if (holds && (held.length > 0 || carriesText(part))) held.push(part);
        else yield part;
      }
    } catch (thrown) {
      await sent.done({ error: thrown });
      await conversation.endTurn();
      throw thrown;
    } finally {
      await sent.done({
        usage: finish && tokensOf(finish.usage),
        ...(error !== undefined && { error }),
      });
    }

    const text = holds ? await conversation.transformReply(written) : written;
    if (finish) usage = addUsage(usage, finish.usage);
    const isLast = finish?.finishReason.unified === 'stop' && !callsTools && error === undefined;
    if (isLast && (await conversation.goesOn(text))) continue;
    yield* text === written ? held : withText(held, text);
    if (finish && usage) yield { ...finish, usage };
    else await conversation.endTurn();
    return;
  }
}

function carriesText({ type }: Part): boolean {
  return ['text-start', 'text-delta', 'text-end', 'raw'].includes(type);
}

function withText(parts: Part[], text: string): Part[] {
  const first = parts.findIndex(({ type }) => type === 'text-delta');
  return parts.flatMap((part, index): Part[] => {
    if (part.type === 'text-delta') return index === first ? [{ ...part, delta: text }] : [];
    return part.type === 'raw' ? [] : [part];
  });
}

function* replyParts(text: string): Generator<Part> {
  const id = 'command';
  yield { type: 'stream-start', warnings: [] };
  yield { type: 'text-start', id };
  yield { type: 'text-delta', id, delta: text };
  yield { type: 'text-end', id };
  yield { type: 'finish', finishReason: { unified: 'stop', raw: undefined }, usage: NO_USAGE };
}

function toStream(parts: Generator<Part> | AsyncGenerator<Part>): ReadableStream<Part> {
  return new ReadableStream({
    async pull(controller) {
      const next = await parts.next();
      if (next.done) controller.close();
      else controller.enqueue(next.value);
    },
    async cancel() {
      await parts.return(undefined);
    },
  });
}
