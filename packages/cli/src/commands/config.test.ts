import { HERMES, Sandbox } from '#testing/sandbox';
import { KEYS, openTerminal } from '#testing/terminal';
import { saying } from '../__fixtures__/plugins';

const CONFIG = '# mine\nplugins:\n  enabled: [p]\n';
const MANIFEST = `requires_env: [SERVICE_ID]
config_schema:
  size: { type: int, default: 3, description: How many }
  zip: str
  token: secret`;

function setUp() {
  const box = new Sandbox({ 'config.yaml': CONFIG, '.env': '# also mine\nSERVICE_ID=one\n' });
  box.plugin('plugins/p', saying('show', 'JSON.stringify(ctx.settings)'), MANIFEST);
  const config = (...args) => box.hermes('plugins', 'config', 'p', ...args);
  const inForce = async () => JSON.parse((await box.hermes('show')).out);
  return { box, config, inForce };
}

test('a setting is set by its type, shown, and unset', async () => {
  const { box, config, inForce } = setUp();
  await config('size', '-5');
  await config('zip', '01234');
  expect(await inForce()).toEqual({ size: -5, zip: '01234' });
  expect((await config('zip')).out).toBe('01234\n');
  await config('size', '--unset');
  expect((await config()).out).toMatch(
    /^size: 3 \(default\)\n {2}How many.*\nzip: 01234\n[^]*token: \(not set\)[^]*SERVICE_ID: \(hidden\)/,
  );
  expect(box.read('config.yaml').slice(0, CONFIG.length)).toBe(CONFIG);
});

test.each([
  [['size', 'many'], /size must be a whole number/],
  [['sise', '1'], /Did you mean "size"/],
])('%j is refused, and nothing is written', async (args, message) => {
  const { box, config } = setUp();
  const before = box.snapshot();
  expect(await config(...args)).toEqual({ code: 1, out: '', err: expect.stringMatching(message) });
  expect(box.snapshot()).toEqual(before);
});

test('a secret is typed unseen, lives only in .env, and leaves with --unset', async () => {
  const { box, config, inForce } = setUp();
  const terminal = openTerminal(box, [HERMES, 'plugins', 'config', 'p', 'token']);
  await terminal.answer('token', 'made up #1', KEYS.enter);
  expect((await terminal.done).screen).not.toContain('made up');
  expect(await inForce()).toMatchObject({ token: 'made up #1' });
  expect(box.read('config.yaml') + (await config('--json')).out).not.toContain('made up');
  await config('token', '--unset');
  expect(box.read('.env')).toBe('# also mine\nSERVICE_ID=one\n');
});

test('a required variable can be piped in, and an empty pipe changes nothing', async () => {
  const { box, config } = setUp();
  await box.run([process.execPath, HERMES, 'plugins', 'config', 'p', 'SERVICE_ID'], {
    input: 'two\n',
  });
  expect((await config('SERVICE_ID')).out).toBe('(hidden)\n');
  expect(box.read('.env')).toBe('# also mine\nSERVICE_ID=two\n');
  expect(box.read('config.yaml')).toBe(CONFIG);
});
