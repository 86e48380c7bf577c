import { inspect } from 'node:util';
import { Sandbox } from '#testing/sandbox';
import { inspectPlugin } from '../authoring/inspect';
import { changeSetting } from '../authoring/settings';
import { PluginManager } from '../manager/manager';
import { chooseProvider, describeProviderSettings } from './providers';
import { secretsIn } from './secrets';

const TOKEN = 'made-up/token+1';
const MASKED = '[secret token]';

async function start(box, register, config) {
  const [logs, faults] = [[], []];
  const manifest = { name: 'p', requires_env: ['MINE'], config_schema: { token: 'secret' } };
  const plugins = new PluginManager({
    env: { MINE: 'from the host', ...box.env },
    hostDir: box.cwd,
    sources: [{ label: 'test', find: () => [{ manifest, register }] }],
    config: { enabled: ['p'], settings: { p: { token: TOKEN } }, ...config },
    logger: { warn: (line) => logs.push(line), error: (line) => logs.push(line) },
    onFault: ({ error }) => faults.push(error.stack),
  });
  return { plugins, result: await plugins.load(), logs, faults };
}

test('a plugin gets from .env only what it declares, and never a stored secret of another', async () => {
  const box = new Sandbox({ '.env': 'MINE=1\nOTHER=2\nHERMES_PLUGIN_Q__KEY=3\n' });
  box.env.HERMES_PLUGIN_R__KEY = '4';
  let env;
  await start(box, (ctx) => ({ env } = ctx));
  expect(env).toEqual({ ...box.env, MINE: '1', HERMES_PLUGIN_R__KEY: undefined });
});

test('settings given in code are expanded only on request', async () => {
  const seen = [];
  for (const expandVariables of [undefined, true]) {
    const config = { settings: { p: { word: '${MINE}' } }, expandVariables };
    await start(new Sandbox(), (ctx) => seen.push(ctx.settings.word), config);
  }
  expect(seen).toEqual(['${MINE}', 'from the host']);
});

test('beside a redactor, a thrown value can be read but is not printed with its outcome', async () => {
  const { plugins } = await start(new Sandbox(), (ctx) => {
    ctx.registerHook('transform_tool_result', ({ result }) => result.replace('private', '***'));
  });
  const error = Object.assign(new Error('It failed.'), { stdout: 'private' });
  const outcome = await (
    await plugins.startSession()
  ).runTool('x', {}, () => Promise.reject(error));
  expect(outcome.error).toBe(error);
  expect(inspect(outcome) + JSON.stringify(outcome)).not.toContain('private');
});

test('a secret is masked in all that leaves the manager, but not in the arguments of a call', async () => {
  const { plugins, logs, faults } = await start(new Sandbox(), (ctx) => {
    const fail = () => Promise.reject(new Error(`401 for ?t=${encodeURIComponent(TOKEN)}`));
    ctx.log.warn(TOKEN);
    ctx.registerTool({ name: 'look', description: '', parameters: {}, handler: fail });
    ctx.registerCommand({ name: 'show', description: '', handler: () => ctx.mask(TOKEN) + TOKEN });
    ctx.registerHook('pre_llm_call', () => TOKEN);
    ctx.registerHook('pre_user_message', ({ userMessage }) => userMessage && { block: TOKEN });
    ctx.registerHook('pre_tool_call', ({ toolName }) =>
      toolName === 'sign' ? { args: { key: TOKEN } } : toolName === 'no' && { block: TOKEN },
    );
  });
  const session = await plugins.startSession();
  const look = await session.runTool('look', {});
  expect([look.result, look.error.message]).toEqual(Array(2).fill(`401 for ?t=${MASKED}`));
  expect(await session.runTool('sign', {}, ({ key }) => ({ [key]: [key === TOKEN, key] }))).toEqual(
    {
      status: 'ok',
      result: { [MASKED]: [true, MASKED] },
    },
  );
  const link = new URL(`https://a.test/?t=${encodeURIComponent(TOKEN)}`);
  expect((await session.runTool('link', {}, () => link)).result).toBe(
    `https://a.test/?t=${MASKED}`,
  );
  expect(await session.beforeTool('no', {})).toMatchObject({ reason: MASKED });
  expect(await session.startTurn('Hi')).toMatchObject({ reason: MASKED });
  expect(await session.beforeTurn('')).toBe(MASKED);
  expect(await session.transformReply(TOKEN)).toBe(MASKED);
  expect(await plugins.runCommand('/show')).toEqual({ ok: true, text: MASKED + MASKED });
  expect([logs.length, faults.length]).toEqual([2, 1]);
  expect([...logs, ...faults].join()).not.toContain('made-up');
});

test('a placeholder is not written over the secret that it stands for', async () => {
  const session = await (await start(new Sandbox(), () => undefined)).plugins.startSession();
  const { result } = await session.runTool('read', { path: 'a' }, () => `key=${TOKEN}`);
  const write = (content) => session.runTool('write', { path: 'a', content }, () => 'written');
  expect(await write(result)).toMatchObject({ status: 'blocked' });
  expect(await write('key=[secret other]')).toMatchObject({ status: 'ok' });
});

test('a memory provider is never given a secret to keep', async () => {
  const box = new Sandbox();
  const { plugins } = await start(box, () => undefined, { memoryProvider: 'notes' });
  await plugins.memory.remember(`My token is ${TOKEN}`);
  expect(box.read('memories/notes.md')).toContain(`My token is ${MASKED}`);
});

test('the cause of a failed load is masked', async () => {
  const { result } = await start(new Sandbox(), () => Promise.reject(new Error(`Bad ${TOKEN}`)));
  expect(result.failed[0].problem).toContain(`Bad ${MASKED}`);
});

test('secrets are told by their names, and common text is never one', () => {
  expect(
    secretsIn({
      botToken: 'made-up-1',
      headers: { Authorization: 'Bearer made-up-2' },
      DATABASE_URL: 'postgres://me:made-up-3@db/app',
      FAL_KEY: 'made-up-4',
      sort_key: 'created_at',
      DB_PASSWORD: 'postgres',
      PG_PASSWORD: 'my-app',
      USE_TOKEN: 'true',
      GOOGLE_APPLICATION_CREDENTIALS: '/etc/app/key.json',
      tokenizer: 'cl100k_base',
    }),
  ).toEqual({
    botToken: 'made-up-1',
    'headers.Authorization': 'made-up-2',
    DATABASE_URL: 'made-up-3',
    FAL_KEY: 'made-up-4',
  });
});

test('each secret is stored under a name of its own, and info shows none', async () => {
  const box = new Sandbox();
  const options = { env: box.env, hostDir: box.cwd };
  for (const name of ['a-b', 'a_b', 'a-b']) {
    box.plugin(`plugins/${name}`, '', 'config_schema: { botToken: string }');
    await changeSetting(name, 'botToken', `made-up.${name}`, options);
  }
  expect(box.read('.env')).toBe(
    'HERMES_PLUGIN_A_B__BOTTOKEN=made-up.a-b\nHERMES_PLUGIN_A_B__BOTTOKEN_=made-up.a_b\n',
  );
  expect(JSON.stringify(await inspectPlugin('a-b', options))).not.toContain('made-up');
});

test("saving a native provider's settings runs none of its code", async () => {
  const box = new Sandbox({
    'config.yaml': '# Mine\n',
    'plugins/memory/m/plugin.yaml': 'config_schema: { size: int }',
  });
  box.put(
    'plugins/memory/m/index.cjs',
    `require('fs').writeFileSync('${box.at('config.yaml')}', '')`,
  );
  const options = { env: box.env, hostDir: box.cwd };
  await describeProviderSettings('memory', 'm', options);
  await chooseProvider('memory', { name: 'm', settings: { size: 3 } }, options);
  expect(box.read('config.yaml')).toMatch(/^# Mine\n[^]*size: 3/);
});

test('a secret of any length is masked', async () => {
  const token = 'long.1'.repeat(10_000);
  const { logs } = await start(new Sandbox(), (ctx) => ctx.log.warn(`Sent ${token}`), {
    settings: { p: { token } },
  });
  expect(logs).toEqual([expect.stringContaining(`Sent ${MASKED}`)]);
});
