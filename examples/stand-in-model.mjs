// A model that needs no key. It refunds when it is asked to, and otherwise repeats what it was given.
import { MockLanguageModelV3 } from 'ai/test';

const usage = { inputTokens: { total: 1000 }, outputTokens: { total: 100 } };

const textOf = ({ content }) => content.map(({ text, output }) => text ?? output?.value).join(' ');

function respond(prompt) {
  const last = prompt.at(-1);
  const dollars = last.role === 'user' && /^refund (\d+)/i.exec(textOf(last))?.[1];
  if (dollars) {
    const input = JSON.stringify({ dollars: Number(dollars) });
    return [
      { type: 'tool-call', toolCallId: crypto.randomUUID(), toolName: 'refund', input },
      { type: 'finish', finishReason: { unified: 'tool-calls' }, usage },
    ];
  }
  const heard = prompt.filter(({ role }) => role === 'user' || role === 'tool').map(textOf);
  return [
    { type: 'text-start', id: 'reply' },
    { type: 'text-delta', id: 'reply', delta: `I read: ${heard.join(' | ')}` },
    { type: 'text-end', id: 'reply' },
    { type: 'finish', finishReason: { unified: 'stop' }, usage },
  ];
}

export const standInModel = new MockLanguageModelV3({
  doStream: ({ prompt }) => Promise.resolve({ stream: ReadableStream.from(respond(prompt)) }),
});
