// A chat back end for the AI SDK's `useChat`, as docs/guides/embed-in-a-server.md describes it.
// It holds nothing between two requests, so several can serve one chat if REDIS_URL gives them
// one store.
//   POST /chat with { id, messages }    streams the reply
//   DELETE /user                        erases what is stored of the user
// It takes the user from the header x-user, which a proxy in front of it must set.
import http from 'node:http';
import path from 'node:path';
import { json } from 'node:stream/consumers';
import { definePlugin } from '@hermes/plugin-api';
import { PluginManager } from '@hermes/plugin-discovery';
import { withPlugins } from '@hermes/plugin-discovery/ai-sdk';
import { createKeyv } from '@keyv/redis';
import { convertToModelMessages, safeValidateUIMessages, stepCountIs, tool } from 'ai';
import { z } from 'zod';
import { standInModel } from './stand-in-model.mjs';
import { temporaryHome } from './temporary-home.mjs';

const { MODEL, PORT = 0, REDIS_URL } = process.env;
const MAX_BODY_BYTES = 1_000_000;

const register = definePlugin((ctx) => {
  ctx.registerHook('pre_user_message', ({ userMessage }) =>
    /password is/i.test(userMessage) ? { block: 'Please send no passwords.' } : undefined,
  );
  ctx.registerHook('pre_tool_call', ({ toolName, args }) =>
    toolName === 'refund' ? { ask: `Refund $${String(args.dollars)}?` } : undefined,
  );
});

const tools = {
  refund: tool({
    description: 'Refund an order',
    inputSchema: z.object({ dollars: z.number() }),
    execute: ({ dollars }) => `Refunded $${dollars}.`,
  }),
};

const store = REDIS_URL ? createKeyv(REDIS_URL, { throwOnErrors: true }) : undefined;
const plugins = new PluginManager({
  env: temporaryHome().env,
  store,
  plugins: [{ manifest: { name: 'shop-rules' }, register }],
  bundled: path.join(import.meta.dirname, 'plugins'),
  config: { enabled: ['house-rules', 'cost-tracker'] },
  logger: { warn: console.error, error: console.error },
});
await plugins.load();

/** A plugin's reason is for the user. Any other error is only for the log. */
function errorText(error) {
  return error?.plugin && error.reason ? error.reason : 'Something went wrong.';
}

async function chat(user, request, response) {
  if (!(Number(request.headers['content-length']) <= MAX_BODY_BYTES))
    return response.writeHead(413).end(`Send a length of at most ${MAX_BODY_BYTES} bytes.\n`);
  const { id, messages } = (await json(request).catch(() => null)) ?? {};
  const history = await safeValidateUIMessages({ messages, tools });
  const isValid = history.success && history.data.every(({ role }) => role !== 'system');
  if (typeof id !== 'string' || !isValid)
    return response.writeHead(400).end('Send { id, messages }, as useChat does.\n');

  // A conversation belongs to one user, and two users may pick the same chat id.
  const sessionId = `${encodeURIComponent(user)}/${id}`;
  const session = await plugins.startSession({ sessionId, user, owner: false, resumed: true });
  try {
    const result = withPlugins(plugins, session).streamText({
      model: MODEL ?? standInModel,
      system: 'You help the customers of a shop.',
      messages: await convertToModelMessages(history.data, { ignoreIncompleteToolCalls: true }),
      tools,
      stopWhen: stepCountIs(10),
      onError: ({ error }) => console.error(String(error)),
    });
    const options = { originalMessages: history.data, onError: errorText };
    void result.pipeUIMessageStreamToResponse(response, options);
    await result.consumeStream();
  } finally {
    await session.release();
  }
}

async function answer(request, response) {
  const user = request.headers['x-user'];
  const route = `${request.method} ${request.url}`;
  if (!user) return response.writeHead(401).end('Name the user in the header x-user.\n');
  if (route === 'POST /chat') return chat(user, request, response);
  if (route !== 'DELETE /user') return response.writeHead(404).end('Use POST /chat.\n');
  await plugins.forgetUser(user);
  return response.writeHead(204).end();
}

const server = http.createServer((request, response) => {
  answer(request, response).catch((/** @type {unknown} */ error) => {
    console.error(String(error));
    if (!response.headersSent) response.writeHead(500).end(`${errorText(error)}\n`);
  });
});
server.listen(Number(PORT), '127.0.0.1', () => {
  const messages = [{ id: '1', role: 'user', parts: [{ type: 'text', text: 'Refund 20.' }] }];
  const url = `http://127.0.0.1:${server.address().port}/chat`;
  console.log(`Try: curl -H 'x-user: ann' -d '${JSON.stringify({ id: 'a', messages })}' ${url}`);
});

async function stop() {
  await new Promise((resolve) => server.close(resolve));
  await plugins.close({ release: true });
  await store?.disconnect();
}
for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => void stop());
