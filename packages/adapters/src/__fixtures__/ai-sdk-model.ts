import * as mocks from 'ai/test';

const usage = {
  inputTokens: { total: 10, cacheRead: 4, cacheWrite: 2 },
  outputTokens: { total: 1 },
};
const providerMetadata = { anthropic: { signature: 's' } };

/** A model of the installed version. A step is a reply, an error, `[tool, arguments]` or `{ reasoning, text }`. */
export function scriptedModel(...steps) {
  const prompts = [];
  const next = ({ prompt }) => {
    const toolCallId = `call-${prompts.push(JSON.stringify(prompt))}`;
    const step = steps.shift() ?? 'Done.';
    if (step instanceof Error) throw step;
    const isText = !Array.isArray(step);
    const part = isText
      ? { type: 'text', text: step.text ?? step }
      : { type: 'tool-call', toolCallId, toolName: step[0], input: JSON.stringify(step[1]) };
    return {
      part,
      reasoning: step.reasoning,
      finishReason: { unified: isText ? 'stop' : 'tool-calls' },
      usage,
    };
  };
  const Mock = mocks['MockLanguageModelV4' as 'MockLanguageModelV3'] ?? mocks.MockLanguageModelV3;
  const model = new Mock({
    doGenerate(request) {
      const { part, reasoning, ...rest } = next(request);
      const thought = reasoning ? [{ type: 'reasoning', text: reasoning, providerMetadata }] : [];
      return Promise.resolve({ content: [...thought, part], warnings: [], ...rest });
    },
    doStream(request) {
      const { part, reasoning, ...rest } = next(request);
      const thought = [
        { type: 'reasoning-start', id: 'r' },
        ...[...(reasoning ?? '')].map((delta) => ({ type: 'reasoning-delta', id: 'r', delta })),
        { type: 'reasoning-end', id: 'r', providerMetadata },
      ];
      const text = [
        { type: 'text-start', id: 't' },
        { type: 'raw', rawValue: part.text },
        { type: 'text-delta', id: 't', delta: part.text },
        { type: 'text-end', id: 't' },
      ];
      const parts = [
        ...(reasoning ? thought : []),
        ...(part.text ? text : [part]),
        { type: 'finish', ...rest },
      ];
      return Promise.resolve({ stream: mocks.convertArrayToReadableStream(parts) });
    },
  });
  return Object.assign(model, { prompts });
}

export const isVersion7 = 'MockLanguageModelV4' in mocks;
