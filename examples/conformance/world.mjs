// What the scenario plays in: a temporary home, the plugins, a tracker on loopback, a model and a person.
import { once } from 'node:events';
import fs from 'node:fs';
import http from 'node:http';
import path from 'node:path';
import { bundles } from '@hermes/bundles';
import { HOOKS } from '@hermes/plugin-api';
import { PluginManager } from '@hermes/plugin-discovery';
import { python } from '@hermes/python';
import { z } from 'zod';
import { bundled, temporaryHome } from '../temporary-home.mjs';

const EXAMPLES = ['ask-first', 'cost-tracker', 'ticket-lookup', 'redactor', 'house-rules'];

/** Does what the example plugins do not, and notes each hook that fires. */
function probe(ctx, events) {
  for (const hook of Object.keys(HOOKS))
    ctx.registerHook(hook, (payload) => void events.push({ hook, ...payload }), { observer: true });
  ctx.registerHook('pre_user_message', ({ userMessage }) =>
    userMessage.includes('password') ? { block: 'No passwords here.' } : undefined,
  );
  ctx.registerHook('pre_user_message', ({ userMessage }) => ({
    message: userMessage.replace('card is 4111', 'card is ****'),
  }));
  ctx.registerHook('pre_tool_call', ({ args }) => {
    // Like an idempotency key, the number differs at each run.
    if (args.command?.includes('#wrap'))
      return { args: { command: `echo wrapped >> log; ${args.command} ${Math.random()}` } };
    return args.command?.includes('#break') ? { args: { script: args.command } } : undefined;
  });
  const crashAt = (value) => {
    if (JSON.stringify(value ?? '').includes('unreadable')) throw new Error('The redactor broke.');
  };
  ctx.registerHook('transform_tool_result', ({ result }) => crashAt(result));
  ctx.registerHook('transform_llm_output', ({ reply }) => crashAt(reply));
  ctx.registerHook('pre_turn_end', ({ reply }) =>
    reply.includes('Untested') ? 'Run the tests.' : undefined,
  );
  const data = { prompt: 'You take notes.', tools: 'Read, Write', maxTurns: 3 };
  ctx.registerResource({ kind: 'subagent', name: 'scribe', description: 'Takes notes.', data });
  ctx.registerResource({ kind: 'subagent', name: 'any', data: { prompt: 'You do anything.' } });
  ctx.registerHook('on_subagent_start', () => 'Use the scratch folder.');
  ctx.registerCommand({
    name: 'review',
    access: 'anyone',
    description: '',
    handler: ({ raw }) => ({ prompt: `Please review ${raw}` }),
  });
}

/** Answers each call with the next step: a reply, an error, or a list of `[tool, arguments]`. */
export class ScriptedModel {
  steps = [];
  /** What each call was given. */
  requests = [];

  respond(messages, tools = []) {
    const described = tools.map(({ name, description }) => `${name}: ${description}`).join('\n');
    const texts = messages.map((message) => JSON.stringify(message));
    const count = this.requests.push({ messages: texts, text: texts.join('\n'), tools: described });
    const step = this.steps.shift() ?? 'Done.';
    if (step instanceof Error) throw step;
    if (typeof step === 'string') return { text: step };
    return {
      calls: step.map(([name, args], index) => ({ id: `call-${count}-${index}`, name, args })),
    };
  }

  /** Pieces so small that no secret is whole in one. */
  chunks = (text = '') => text.match(/.{1,12}/gs) ?? [];
}

/** The plugins and the host's own tools, in the folders of `user`. */
export async function createHost({ user, trackerUrl, seesOnlyTools }) {
  const { cwd, env, writeFile, shell } = temporaryHome(user);
  const read = (file) => fs.readFileSync(path.join(cwd, file), 'utf8');
  const tools = [
    {
      name: 'bash',
      schema: z.object({ command: z.string() }),
      run: ({ command }) => shell(command),
    },
    { name: 'read', schema: z.object({ path: z.string() }), run: (args) => read(args.path) },
    {
      name: 'write',
      schema: z.object({ path: z.string(), content: z.string() }),
      run: (args) => writeFile(args.path, args.content),
    },
  ];
  const events = [];
  const register = (ctx) => {
    probe(ctx, events);
    for (const { name, schema, run } of seesOnlyTools ? tools : [])
      ctx.registerTool({ name, description: name, parameters: schema, handler: run });
  };
  const enabled = [...EXAMPLES, 'disk-cleanup', 'claude-guard', 'python-guard', 'probe'];
  const plugins = new PluginManager({
    env,
    bundled: [
      bundled,
      path.join(import.meta.dirname, '../plugins'),
      path.join(import.meta.dirname, 'plugins'),
    ],
    formats: [python(), bundles()],
    // Some checks break a plugin on purpose.
    logger: { error: () => undefined },
    sources: [{ label: 'test', find: () => [{ manifest: { name: 'probe' }, register }] }],
    required: enabled,
    config: {
      enabled,
      memoryProvider: 'notes',
      contextEngine: 'window',
      settings: {
        'ticket-lookup': { url: trackerUrl, token: 'made-up' },
        'context_engine/window': { max_tokens: 2000 },
      },
    },
  });
  await plugins.load();
  return { plugins, tools, events, cwd, read, writeFile };
}

export async function createWorld({ seesOnlyTools }) {
  const tracker = http.createServer((request, response) =>
    response.end(request.headers.authorization === 'Bearer made-up' ? `Found ${request.url}` : ''),
  );
  await once(tracker.listen(0, '127.0.0.1'), 'listening');
  const trackerUrl = `http://127.0.0.1:${tracker.address().port}`;
  const place = { user: temporaryHome().env.HOME, trackerUrl, seesOnlyTools };
  const { plugins, tools, events, cwd, read, writeFile } = await createHost(place);

  return {
    events,
    read,
    writeFile,
    exists: (file) => fs.existsSync(path.join(cwd, file)),
    /** Starts a session through a driver. The person approves a call unless it has `#refuse` in it. */
    async open(driver, user) {
      const model = new ScriptedModel();
      const person = {
        questions: [],
        seen: '',
        see: (text) => (person.seen += text),
        approves: (question) =>
          person.questions.push(question) > 0 && !question.includes('#refuse'),
      };
      const chat = await driver({
        plugins,
        sessionOptions: { cwd, user },
        model,
        tools,
        person,
        events,
        place,
      });
      const say = (text, ...steps) => {
        model.steps = steps;
        return chat.send(text);
      };
      return { model, person, say, end: chat.end };
    },
    spendBudget() {
      const usage = { inputTokens: 1e9, outputTokens: 0 };
      return plugins.emit('post_api_request', {
        sessionId: events.at(-1)?.sessionId,
        model: 'other',
        usage,
      });
    },
    clear() {
      events.length = 0;
      for (const name of fs.readdirSync(cwd)) fs.rmSync(path.join(cwd, name), { recursive: true });
    },
    async close() {
      await plugins.close();
      tracker.close();
    },
  };
}
