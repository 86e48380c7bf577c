import { withPlugins } from '@hermes/plugin-discovery/ai-sdk';
import { stepCountIs, tool } from 'ai';
import * as mocks from 'ai/test';

const usage = { inputTokens: { total: 1000 }, outputTokens: { total: 100 } };

function scripted(model) {
  const respond = ({ prompt, tools }) => {
    const { text, calls = [] } = model.respond(prompt, tools);
    const toolCalls = calls.map(({ id, name, args }) => ({
      type: 'tool-call',
      toolCallId: id,
      toolName: name,
      input: JSON.stringify(args),
    }));
    return { text, toolCalls, finishReason: { unified: text ? 'stop' : 'tool-calls' } };
  };
  const Mock = mocks.MockLanguageModelV4 ?? mocks.MockLanguageModelV3;
  return new Mock({
    modelId: 'scripted',
    doGenerate(request) {
      const { text, toolCalls, finishReason } = respond(request);
      const content = text ? [{ type: 'text', text }] : toolCalls;
      return Promise.resolve({ content, finishReason, usage, warnings: [] });
    },
    doStream(request) {
      const { text, toolCalls, finishReason } = respond(request);
      const deltas = model.chunks(text).map((delta) => ({ type: 'text-delta', id: 't', delta }));
      const parts = text
        ? [{ type: 'text-start', id: 't' }, ...deltas, { type: 'text-end', id: 't' }]
        : toolCalls;
      const stream = ReadableStream.from([...parts, { type: 'finish', finishReason, usage }]);
      return Promise.resolve({ stream });
    },
  });
}

/** `call` gives the SDK's result for these messages. */
const driver =
  (call) =>
  async ({ plugins, session, model, tools: own, person }, chat, { content, answers }) => {
    const tools = Object.fromEntries(
      own.map(({ name, schema, run }) => [name, tool({ inputSchema: schema, execute: run })]),
    );
    const responses = answers?.map((approved, index) => ({
      type: 'tool-approval-response',
      approvalId: chat.approvalIds[index],
      approved,
    }));
    chat.messages ??= [];
    chat.messages.push(answers ? { role: 'tool', content: responses } : { role: 'user', content });

    const settings = { model: scripted(model), tools };
    const result = await call(withPlugins(plugins, session), settings, [...chat.messages]);
    for await (const part of result.fullStream ?? []) {
      if (part.type === 'error') throw part.error;
      if (part.type === 'text-delta') person.see(part.text);
    }
    chat.messages.push(...((await result.responseMessages) ?? (await result.response).messages));
    const asked = (await result.content).filter(({ type }) => type === 'tool-approval-request');
    if (asked.length === 0) return { text: await result.text };
    chat.approvalIds = asked.map(({ approvalId }) => approvalId);
    return { questions: asked.map(({ toolCall }) => JSON.stringify(toolCall.input)) };
  };

const loop = { system: 'Be brief.', stopWhen: stepCountIs(20) };

export const requests = {
  generateText: driver((sdk, settings, messages) =>
    sdk.generateText({ ...settings, ...loop, messages }),
  ),
  streamText: driver((sdk, settings, messages) =>
    sdk.streamText({ ...settings, ...loop, messages, onError() {} }),
  ),
  ToolLoopAgent: driver((sdk, settings, messages) =>
    new sdk.ToolLoopAgent({ ...settings, instructions: 'Be brief.' }).generate({ messages }),
  ),
};
