// A chat gateway on loopback: one manager, and one session for each user. It has no authentication.
//   POST /<user> with a message or a /command as the body; DELETE /<user> ends that user's session.
import http from 'node:http';
import path from 'node:path';
import { text } from 'node:stream/consumers';
import { PluginManager } from '@hermes/plugin-discovery';
import { bundled, temporaryHome } from './temporary-home.mjs';

const { cwd, env, writeFile } = temporaryHome();
const plugins = new PluginManager({
  env,
  bundled: [bundled, path.join(import.meta.dirname, 'plugins')],
  config: { enabled: ['house-rules', 'disk-cleanup'] },
});
await plugins.load();

/** Holds promises, so that two messages at once start one session. */
const sessions = new Map();

/** Stands in for a model: whatever it is asked, it tries something out in a test file. */
async function scriptedAgent(session, message) {
  await session.beforeTurn(message);
  const args = { path: `test_${session.id}.py`, content: message };
  const { result } = await session.runTool('write_file', args, (call) =>
    writeFile(call.path, call.content),
  );
  await session.afterTurn(result);
  return result;
}

async function answer(request) {
  const user = /^\/(\w+)$/.exec(request.url)?.[1];
  if (!user || !['POST', 'DELETE'].includes(request.method)) return 'POST a message to /<user>.';
  if (!sessions.has(user)) sessions.set(user, plugins.startSession({ sessionId: user, user, cwd }));
  const session = await sessions.get(user);
  if (request.method === 'DELETE') {
    await session.end();
    sessions.delete(user);
    return 'Goodbye.';
  }
  const message = await text(request);
  return message.startsWith('/')
    ? (await session.runCommand(message)).text
    : scriptedAgent(session, message);
}

const server = http.createServer((request, response) => {
  answer(request).then(
    (reply) => response.end(`${reply}\n`),
    (/** @type {unknown} */ error) => response.writeHead(500).end(`${String(error)}\n`),
  );
});
server.listen(0, '127.0.0.1', () => {
  console.log(
    `Try: curl -d '/disk-cleanup status' http://127.0.0.1:${server.address().port}/first`,
  );
});
process.once('SIGINT', () => server.close(() => void plugins.close()));
