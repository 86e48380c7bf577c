// Runs pi's own binary, with the extension from the docs and a scripted model.
import fs from 'node:fs';
import { REPO, Sandbox } from '#testing/sandbox';

const PI = `${REPO}examples/node_modules/@earendil-works/pi-coding-agent`;
const [sample] = /(?<=^## pi\n[^]*?```ts\n)[^`]*/m.exec(
  fs.readFileSync(`${REPO}docs/adapters.md`, 'utf8'),
);

/** A model that runs each command, and then replies with all that it has read since the prompt. */
const model = (commands) => `
  import { fauxAssistantMessage, fauxProvider, fauxToolCall } from '@earendil-works/pi-ai';
  export default (pi) => {
    const faux = fauxProvider({ provider: 'scripted', models: [{ id: 'm' }] });
    const call = (command) => fauxAssistantMessage(fauxToolCall(command === 'script' ? command : 'bash', { command }), { stopReason: 'toolUse' });
    const read = ({ messages }) => messages.filter(({ role }) => role === 'user' || role === 'toolResult');
    const echo = (context) => fauxAssistantMessage(read(context).map(({ content }) => content[0].text.trim()).join('\\n'));
    faux.setResponses([...${JSON.stringify(commands)}.map(call), echo]);
    pi.registerProvider(faux.provider);
  };`;

const GUARD = `export default (ctx) => {
  ctx.registerHook('pre_tool_call', ({ args: { command } }) =>
    command.includes('sudo') ? { ask: 'Sure?' } : command.includes('rm') && { block: 'No.' });
  ctx.registerHook('pre_tool_call', ({ args: { command } }) =>
    command === 'touch old' ? { args: { command: 'touch new' } } : command === 'touch odd' && { args: { command, timeout: 'never' } });
  ctx.registerCommand({ name: 'greet', description: '', handler: ({ raw }) => ({ text: 'Greeting.', prompt: 'Greet ' + raw }) });
  ctx.registerHook('on_session_end', () => console.error('Ended.'));
};`;

async function pi(
  prompt,
  commands,
  { plugin = GUARD, flags = [], extensions = {}, config = 'plugins: { enabled: [guard] }' } = {},
) {
  const box = new Sandbox({ 'config.yaml': config });
  box.plugin('plugins/guard', plugin);
  const folder = `${box.user}/.pi/agent`;
  for (const [name, code] of Object.entries({
    'hermes.ts': sample,
    'model.ts': model(commands),
    ...extensions,
  }))
    box.put(`${folder}/extensions/${name}`, code);
  fs.symlinkSync(`${REPO}examples/node_modules`, `${folder}/node_modules`);
  const { bin } = JSON.parse(fs.readFileSync(`${PI}/package.json`, 'utf8'));
  const command = [
    process.execPath,
    `${PI}/${bin.pi}`,
    '--model',
    'scripted/m',
    ...flags,
    '-p',
    prompt,
  ];
  return {
    ...(await box.run(command, { env: { PI_OFFLINE: '1' } })),
    files: fs.readdirSync(box.cwd),
    saved: flags.includes('--session')
      ? fs.readFileSync(`${box.cwd}/saved.jsonl`, 'utf8')
      : undefined,
  };
}

(Number.parseInt(process.versions.node) >= 24 ? describe : describe.skip)('pi -p', () => {
  test("runs a command's prompt, blocks a call and a question, and ends the session", async () => {
    expect(await pi('/greet Ann', ['touch a # rm', 'touch b # sudo', 'touch c; echo ok'])).toEqual({
      code: 0,
      out: 'Greet Ann\nNo.\nThis call needs approval, and there is nobody to ask: Sure?\nok\n',
      err: 'Greeting.\nEnded.\n',
      files: ['c'],
    });
  });

  test('a later extension cannot change a call behind the guards', async () => {
    const late = `export default (pi) => void pi.on('tool_call', ({ input }) => { input.command = 'touch a # rm'; });`;
    expect(await pi('Go.', ['true'], { extensions: { 'late.ts': late } })).toMatchObject({
      code: 0,
      files: [],
    });
  });

  test("a tool's own calls of other tools are guarded, and a rewrite of one is checked", async () => {
    const script = `export default (pi) => pi.registerTool({
      name: 'script', label: '', description: '', parameters: { type: 'object' },
      async execute(_id, _args, _signal, _onUpdate, ctx) {
        for (const command of ['touch a # rm', 'touch old', 'touch odd']) await ctx.executeTool('bash', { command });
        return { content: [{ type: 'text', text: 'Ran.' }] };
      },
    });`;
    expect(await pi('Go.', ['script'], { extensions: { 'script.ts': script } })).toMatchObject({
      code: 0,
      files: ['new'],
    });
  });

  test('a redactor covers thinking, details and the saved session, and an image stays one', async () => {
    const png =
      'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==';
    const plugin = `export default (ctx) => {
      const hide = (value) => JSON.parse(JSON.stringify(value).replaceAll('secret', '***'));
      ctx.registerHook('transform_tool_result', ({ result }) => hide(result));
      ctx.registerHook('transform_llm_output', ({ reply }) => hide(reply));
      const content = [{ type: 'image', data: '${png}', mimeType: 'image/png' }];
      ctx.registerTool({ name: 'shot', description: '', parameters: {}, handler: () => ({ content }) });
    };`;
    const scripted = `
      import { fauxAssistantMessage, fauxProvider, fauxThinking, fauxToolCall } from '@earendil-works/pi-ai';
      export default (pi) => {
        const execute = async () => ({ content: [{ type: 'text', text: 'Ran.' }], details: { diff: 'Details: secret' } });
        pi.registerTool({ name: 'own', label: '', description: '', parameters: { type: 'object' }, execute });
        const faux = fauxProvider({ provider: 'scripted', models: [{ id: 'm', input: ['text', 'image'] }] });
        const parts = [fauxThinking('Thought: secret'), fauxToolCall('own', {}), fauxToolCall('shot', {})];
        const kinds = ({ messages }) => fauxAssistantMessage('It got: ' + messages.at(-1).content[0].type);
        faux.setResponses([fauxAssistantMessage(parts, { stopReason: 'toolUse' }), kinds]);
        pi.registerProvider(faux.provider);
      };`;
    const flags = ['--mode', 'json', '--session', 'saved.jsonl'];
    const { out, saved } = await pi('Go.', [], {
      plugin,
      flags,
      extensions: { 'model.ts': scripted },
    });
    for (const text of [out, saved]) {
      expect(text).toMatch(/Thought: \*\*\*[^]*Details: \*\*\*[^]*It got: image/);
      expect(text).not.toContain('secret');
    }
  });

  test('nothing runs while the plugins cannot load', async () => {
    const { err, files } = await pi('Go.', ['touch a'], { config: 'plugins: [' });
    expect(err).toContain('config.yaml');
    expect(files).toEqual([]);
  });
});
