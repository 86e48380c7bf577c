import { defineContextEngine, type ContextMessage } from '@hermes/plugin-api';

function tokensOf(messages: readonly ContextMessage[]): number {
  return messages.reduce(
    (sum, { toolCallIds, ...message }) => sum + Math.ceil(JSON.stringify(message).length / 4),
    0,
  );
}

/** Runs of messages that stay or go together: a tool call, its result, and all between them. */
function toUnits<Message extends ContextMessage>(messages: readonly Message[]): Message[][] {
  const lastUse = new Map(
    messages.flatMap(({ toolCallIds = [] }, index) =>
      toolCallIds.map((id) => [id, index] as const),
    ),
  );
  const units: Message[][] = [];
  let openUntil = -1;
  messages.forEach((message, index) => {
    const current = units.at(-1);
    if (current && (index <= openUntil || message.role === 'tool')) current.push(message);
    else units.push([message]);
    for (const id of message.toolCallIds ?? [])
      openUntil = Math.max(openUntil, lastUse.get(id) ?? -1);
  });
  return units;
}

export default defineContextEngine(({ settings }) => ({
  fit(messages) {
    const units = toUnits(messages);
    const opening = Math.max(
      0,
      messages.findIndex(({ role }) => role !== 'system'),
    );
    const first: (typeof messages)[number][] = [];
    while (units.length > 0 && first.length < opening + Number(settings.keep_first)) {
      first.push(...(units.shift() ?? []));
    }

    // The newest unit stays even over budget: without it the model has nothing to answer.
    const latest = units.splice(-1);
    let room = Number(settings.max_tokens) - tokensOf(first) - tokensOf(latest.flat());
    for (const unit of units.reverse()) {
      room -= tokensOf(unit);
      if (room < 0) break;
      latest.push(unit);
    }
    return [...first, ...latest.reverse().flat()];
  },
}));
