import type { ContextEngine, ContextMessage, ProviderContext } from '@hermes/plugin-api';

function estimateTokens(messages: readonly ContextMessage[]): number {
  return messages.reduce(
    (sum, { toolCallIds, ...message }) => sum + Math.ceil(JSON.stringify(message).length / 4),
    0,
  );
}

/** Groups of messages that are kept or dropped together: a tool call, its result, and all between them. */
function toGroups<Message extends ContextMessage>(messages: readonly Message[]): Message[][] {
  const lastUse = new Map(
    messages.flatMap(({ toolCallIds = [] }, index) =>
      toolCallIds.map((id) => [id, index] as const),
    ),
  );
  const groups: Message[][] = [];
  let openUntil = -1;
  messages.forEach((message, index) => {
    const current = groups.at(-1);
    if (current && (index <= openUntil || message.role === 'tool')) current.push(message);
    else groups.push([message]);
    for (const id of message.toolCallIds ?? [])
      openUntil = Math.max(openUntil, lastUse.get(id) ?? -1);
  });
  return groups;
}

export default ({ settings }: ProviderContext): ContextEngine => ({
  fit(messages) {
    const groups = toGroups(messages);
    const systemMessages = Math.max(
      0,
      messages.findIndex(({ role }) => role !== 'system'),
    );
    const first: (typeof messages)[number][] = [];
    while (groups.length > 0 && first.length < systemMessages + Number(settings.keep_first)) {
      first.push(...(groups.shift() ?? []));
    }

    // The newest group stays even over budget: without it the model has nothing to answer.
    const latest = groups.splice(-1);
    let tokensLeft =
      Number(settings.max_tokens) - estimateTokens(first) - estimateTokens(latest.flat());
    for (const group of groups.reverse()) {
      tokensLeft -= estimateTokens(group);
      if (tokensLeft < 0) break;
      latest.push(group);
    }
    return [...first, ...latest.reverse().flat()];
  },
});
