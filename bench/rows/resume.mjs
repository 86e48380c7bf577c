// A server that starts a session for each request, on the default store.
import assert from 'node:assert/strict';
import { createRequire } from 'node:module';
import { withPlugins } from '../../packages/plugin-discovery/dist/ai-sdk.js';
import { PluginManager } from '../../packages/plugin-discovery/dist/index.js';
import { root } from '../../scripts/pnpm.mjs';
import { Home, range } from '../fixtures.mjs';
import { compare, time } from '../measure.mjs';

const ROUNDS = 11;

function answeringModel() {
  const { MockLanguageModelV3 } = createRequire(`${root}/examples/`)('ai/test');
  return new MockLanguageModelV3({
    doGenerate: {
      content: [{ type: 'text', text: 'Noted.' }],
      finishReason: { unified: 'stop' },
      usage: { inputTokens: {}, outputTokens: {} },
      warnings: [],
    },
  });
}

async function resume() {
  const [guarded, sent] = [[], []];
  function watcher(ctx) {
    ctx.registerHook('pre_user_message', ({ userMessage }) => void guarded.push(userMessage));
    ctx.registerHook('pre_llm_call', () => 'Some context. '.repeat(20));
  }
  const plugins = new PluginManager({ env: new Home().env, config: {}, plugins: [watcher] });
  const model = answeringModel();

  async function request({ sessionId, messages }) {
    const content = `Message ${sent.length}. ${'A sentence of it. '.repeat(20)}`;
    sent.push(content);
    messages.push({ role: 'user', content });
    const session = await plugins.startSession({ sessionId, user: 'ann', resumed: true });
    const { text } = await withPlugins(plugins, session).generateText({ model, messages });
    await session.release();
    messages.push({ role: 'assistant', content: text });
  }

  /** Plays a conversation of this many messages for each round, and returns what times one more turn. */
  async function afterMessages(count) {
    const chats = range(ROUNDS).map((round) => ({ sessionId: `${count}-${round}`, messages: [] }));
    for (const chat of chats) while (chat.messages.length < count) await request(chat);
    return (round) => time(() => request(chats[round]));
  }

  const result = await compare(ROUNDS, await afterMessages(20), await afterMessages(200), 0);
  await plugins.close();
  assert.deepEqual(guarded, sent);
  return { ...result, note: 'each message guarded once' };
}

export default [{ name: 'Resume with 200 messages, against 20', target: 10, run: resume }];
