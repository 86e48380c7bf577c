// A scripted model on loopback, in each maker's streaming format.
import { once } from 'node:events';
import http from 'node:http';
import { text } from 'node:stream/consumers';

const data = (value) => `data: ${JSON.stringify(value)}\n\n`;
const named = (events) => events.map((event) => `event: ${event.type}\n${data(event)}`).join('');

/** Each turns a step, which is `{ name, args }` for a tool call or a reply's text, into a stream. */
export const STREAMS = {
  gemini: (step) => {
    const parts = [step.name ? { functionCall: step } : { text: step }];
    return data({ candidates: [{ content: { role: 'model', parts }, finishReason: 'STOP' }] });
  },

  messages: (step, id) => {
    const usage = { input_tokens: 1, output_tokens: 1 };
    const message = {
      id,
      type: 'message',
      role: 'assistant',
      model: 'scripted',
      content: [],
      usage,
    };
    const [block, delta] = step.name
      ? [
          { type: 'tool_use', id: `toolu_${id}`, name: step.name, input: {} },
          { type: 'input_json_delta', partial_json: JSON.stringify(step.args) },
        ]
      : [
          { type: 'text', text: '' },
          { type: 'text_delta', text: step },
        ];
    return named([
      { type: 'message_start', message },
      { type: 'content_block_start', index: 0, content_block: block },
      { type: 'content_block_delta', index: 0, delta },
      { type: 'content_block_stop', index: 0 },
      { type: 'message_delta', delta: { stop_reason: step.name ? 'tool_use' : 'end_turn' }, usage },
      { type: 'message_stop' },
    ]);
  },

  responses: (step, id) => {
    const { name, namespace, args } = step;
    const call =
      typeof args === 'string'
        ? { type: 'custom_tool_call', input: args }
        : { type: 'function_call', arguments: JSON.stringify(args) };
    const item = name
      ? { ...call, name, namespace, call_id: `call_${id}` }
      : { type: 'message', role: 'assistant', id, content: [{ type: 'output_text', text: step }] };
    return named([
      { type: 'response.created', response: { id } },
      { type: 'response.output_item.done', item },
      { type: 'response.completed', response: { id } },
    ]);
  },

  chatCompletions: (step, id) => {
    const call = { name: step.name, arguments: JSON.stringify(step.args) };
    const delta = step.name
      ? { tool_calls: [{ index: 0, id: `call_${id}`, type: 'function', function: call }] }
      : { content: step };
    const choices = [{ index: 0, delta, finish_reason: step.name ? 'tool_calls' : 'stop' }];
    return `${data({ id, model: 'scripted', choices })}data: [DONE]\n\n`;
  },
};

let requests = 0;

/** Starts a model whose next step is whatever `answer` returns for the request's body. */
export async function startModel(stream, answer, port = 0) {
  const server = http.createServer((request, response) => {
    void text(request).then(async (body) => {
      // A side request, such as one for a title, offers no tools or wants its answer as JSON.
      const isMain =
        /"tools": ?\[\{/.test(body) && !body.includes('"format":{"type":"json_schema"');
      const step = isMain ? await answer(body) : 'Done.';
      response.writeHead(200, { 'content-type': 'text/event-stream' });
      response.write(stream(step, `id${++requests}`));
      setTimeout(() => response.end(), model.lingerMs);
    });
  });
  await once(server.listen(port, '127.0.0.1'), 'listening');
  const model = {
    /** How long each response stays open after its text, as a slow model's does. */
    lingerMs: 0,
    url: `http://127.0.0.1:${server.address().port}`,
    close: () => server.close().closeAllConnections(),
  };
  return model;
}
