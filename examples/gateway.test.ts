import { DefaultChatTransport, readUIMessageStream } from 'ai';
import { REPO, Sandbox, until } from '#testing/sandbox';

const { REDIS_URL } = process.env;
const RULE = 'House rule: answer in one sentence.';
const REFUSED = '(A plugin blocked this message.)';

const running = [];
afterEach(() => {
  for (const child of running.splice(0)) child.kill('SIGKILL');
});

/** Each has a home of its own. */
async function startGateway(env = {}) {
  const command = [process.execPath, `${REPO}examples/gateway.mjs`];
  const { child, output, done } = new Sandbox().start(command, { env });
  running.push(child);
  await until(() => output.out.includes('http://'));
  const [origin] = /http:\/\/[\d.:]+/.exec(output.out);
  const stop = (signal) => child.kill(signal) && done;
  return { origin, stop };
}

/** A browser's tab, with the client that `useChat` has. It keeps a refused message, as that does. */
function openTab(user, chatId, history = []) {
  const messages = JSON.parse(JSON.stringify(history));
  async function send({ origin }) {
    const headers = { 'x-user': user, connection: 'close' };
    const transport = new DefaultChatTransport({ api: `${origin}/chat`, headers });
    const stream = await transport.sendMessages({ chatId, messages, trigger: 'submit-message' });
    const message = messages.at(-1).role === 'assistant' ? messages.pop() : undefined;
    let reply;
    let refusal;
    const onError = (error) => (refusal = error.message);
    for await (reply of readUIMessageStream({ stream, message, onError }));
    if (refusal) return refusal;
    messages.push(reply);
    const { text, callProviderMetadata } = reply.parts.at(-1);
    return text ?? callProviderMetadata.hermes.reason;
  }
  return {
    messages,
    say(gateway, text) {
      messages.push({ id: crypto.randomUUID(), role: 'user', parts: [{ type: 'text', text }] });
      return send(gateway);
    },
    approve(gateway) {
      const call = messages.at(-1).parts.at(-1);
      call.state = 'approval-responded';
      call.approval.approved = true;
      return send(gateway);
    },
  };
}

const forget = ({ origin }, user) =>
  fetch(`${origin}/user`, { method: 'DELETE', headers: { 'x-user': user, connection: 'close' } });

/** Begins a chat on one gateway, up to a question, and goes on wherever `next` says. */
async function converse(first, next) {
  const user = crypto.randomUUID();
  const tab = openTab(user, 'chat');
  expect(await tab.say(first, 'Hello.')).toBe(`I read: Hello. ${RULE}`);
  expect(await tab.say(first, 'My password is swordfish.')).toBe('Please send no passwords.');
  expect(await tab.say(first, 'Refund 20.')).toBe('Refund $20?');

  const second = await next();
  expect(await tab.approve(second)).toBe(
    `I read: Hello. ${RULE} | ${REFUSED} | Refund 20. ${RULE} | Refunded $20.`,
  );
  expect(await tab.say(second, '/cost')).toBe('$0.0135 of $5');
  expect(await openTab('another', 'chat').say(second, '/cost')).toBe('$0.0000 of $5');
  expect(await tab.say(second, '/whoami')).toBe('Only the owner may run /whoami.');

  const tabs = [tab, openTab(user, 'chat', tab.messages)];
  const replies = await Promise.all(tabs.map((each, index) => each.say(second, `Tab ${index}.`)));
  expect(replies.map((reply) => reply.split(' | ').at(-1))).toEqual([
    `Tab 0. ${RULE}`,
    `Tab 1. ${RULE}`,
  ]);
  expect(await tab.say(second, '/cost')).toBe('$0.0225 of $5');

  expect((await forget(second, user)).status).toBe(204);
  expect(await openTab(user, 'chat').say(second, '/cost')).toBe('$0.0000 of $5');
  expect((await second.stop('SIGTERM')).code).toBe(0);
}

test('a chat goes on from request to request', async () => {
  const gateway = await startGateway();
  const post = (body, headers) =>
    fetch(`${gateway.origin}/chat`, { method: 'POST', body, headers });
  expect((await post('{}')).status).toBe(401);
  expect((await post('{', { 'x-user': 'ann' })).status).toBe(400);
  await converse(gateway, () => gateway);
});

// .ci/run starts a Redis on loopback for this.
(REDIS_URL ? test : test.skip)(
  'with Redis, another process takes over a chat from one that was killed',
  async () => {
    const [first, second] = await Promise.all([1, 2].map(() => startGateway({ REDIS_URL })));
    await converse(first, async () => (await first.stop('SIGKILL')) && second);
  },
);
