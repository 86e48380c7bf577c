import { tool, jsonSchema } from 'ai';
import { createTestHost } from '../../testing';
import { hookedTools } from '.';

test("a streaming tool ends before its hook, the agent's tool wins a clash, and one with no execute is untouched", async () => {
  const seen = [];
  const register = (ctx) => {
    ctx.registerTool({
      name: 'stream',
      description: '',
      parameters: {},
      handler: () => 'from the plugin',
    });
    ctx.registerHook('post_tool_call', ({ result, toolCallId }) => seen.push([toolCallId, result]));
  };
  const host = await createTestHost({ plugins: [{ manifest: { name: 'p' }, register }] });
  const inputSchema = jsonSchema({});
  const own = {
    ask: tool({ inputSchema }),
    stream: tool({
      inputSchema,
      async *execute() {
        yield 'first';
        yield await Promise.resolve('last');
      },
    }),
  };
  const tools = hookedTools(host.plugins, await host.plugins.startSession(), own);
  expect(await tools.stream.execute({}, { toolCallId: 'c1', messages: [] })).toBe('last');
  expect([seen, tools.ask]).toEqual([[['c1', 'last']], own.ask]);
  await host.close();
});
