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
  async ({ plugins, sessionOptions, model, tools: own, person }) => {
    const session = await plugins.startSession(sessionOptions);
    const tools = Object.fromEntries(
      own.map(({ name, schema, run }) => [name, tool({ inputSchema: schema, execute: run })]),
    );
    const sdk = withPlugins(plugins, session);
    const settings = { model: scripted(model), tools };
    const messages = [];
    return {
      async send(content) {
        for (messages.push({ role: 'user', content }); ;) {
          const result = await call(sdk, settings, [...messages]);
          for await (const part of result.fullStream ?? []) {
            if (part.type === 'error') throw part.error;
            if (part.type === 'text-delta') person.see(part.text);
          }
          messages.push(...((await result.responseMessages) ?? (await result.response).messages));
          const requests = (await result.content).filter(
            ({ type }) => type === 'tool-approval-request',
          );
          if (requests.length === 0) return result.text;
          const answers = requests.map(({ approvalId, toolCall }) => ({
            type: 'tool-approval-response',
            approvalId,
            approved: person.approves(JSON.stringify(toolCall.input)),
          }));
          messages.push({ role: 'tool', content: answers });
        }
      },
      end: () => session.end(),
    };
  };

const loop = { system: 'Be brief.', stopWhen: stepCountIs(20) };

export default {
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
