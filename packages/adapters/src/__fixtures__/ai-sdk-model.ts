import * as mocks from 'ai/test';

const usage = { inputTokens: { total: 10 }, outputTokens: { total: 1 } };

/** A model of the installed version. A step is a reply, an error, or `[tool, arguments]`. */
export function scriptedModel(...steps) {
  const prompts = [];
  const next = ({ prompt }) => {
    const toolCallId = `call-${prompts.push(JSON.stringify(prompt))}`;
    const step = steps.shift() ?? 'Done.';
    if (step instanceof Error) throw step;
    const isText = typeof step === 'string';
    const part = isText
      ? { type: 'text', text: step }
      : { type: 'tool-call', toolCallId, toolName: step[0], input: JSON.stringify(step[1]) };
    return { part, finishReason: { unified: isText ? 'stop' : 'tool-calls' }, usage };
  };
  const Mock = mocks['MockLanguageModelV4' as 'MockLanguageModelV3'] ?? mocks.MockLanguageModelV3;
  const model = new Mock({
    doGenerate(request) {
      const { part, ...rest } = next(request);
      return Promise.resolve({ content: [part], warnings: [], ...rest });
    },
    doStream(request) {
      const { part, ...rest } = next(request);
      const text = [
        { type: 'text-start', id: 't' },
        { type: 'raw', rawValue: part.text },
        { type: 'text-delta', id: 't', delta: part.text },
        { type: 'text-end', id: 't' },
      ];
      const parts = [...(part.text ? text : [part]), { type: 'finish', ...rest }];
      return Promise.resolve({ stream: mocks.convertArrayToReadableStream(parts) });
    },
  });
  return Object.assign(model, { prompts });
}

export const isVersion7 = 'MockLanguageModelV4' in mocks;
