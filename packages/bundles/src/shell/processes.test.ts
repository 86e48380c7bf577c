import { isAlive } from '#testing/is-alive';
import { until } from '#testing/sandbox';
import { closeHosts, echo, hooks, install, start } from '../__fixtures__/host';

afterEach(closeHosts);

const BACKGROUND = 'sleep 100 & echo $! > pid.new; mv pid.new pid';
const HOST = `
  import { bundles } from '@hermes/bundles';
  import { PluginManager } from '@hermes/plugin-discovery';
  const plugins = new PluginManager({ formats: [bundles()], config: { enabled: ['kit'] } });
  await plugins.startSession();`;

async function pidIn(box) {
  await until(() => box.exists(`${box.cwd}/pid`));
  return box.read(`${box.cwd}/pid`);
}

test('what a hook leaves in the background holds nothing up, and ends at unload', async () => {
  const { box, plugins, session } = await start(
    hooks(['SessionStart', '', `${BACKGROUND}; echo Hi`]),
  );
  expect(await session.beforeTurn('hello')).toBe('Hi');
  const pid = await pidIn(box);
  expect(isAlive(pid)).toBe(true);
  await plugins.close();
  await until(() => !isAlive(pid));
});

test('a timeout ends the children of a hook too', async () => {
  const { box, session } = await start(
    hooks(['PreToolUse', '', { command: `${BACKGROUND}; wait`, timeout: 2 }]),
  );
  expect((await session.runTool('any', {}, echo)).result).toMatch(/timed out/);
  const pid = await pidIn(box);
  await until(() => !isAlive(pid));
});

test('a hook need not read a large input', async () => {
  const { session } = await start(hooks(['PreToolUse', '', 'true']));
  expect((await session.runTool('any', { text: 'x'.repeat(2 ** 20) }, echo)).status).toBe('ok');
});

test.each([
  ['a hook', hooks(['SessionStart', '', `${BACKGROUND}; wait`])],
  ['a server', { '.mcp.json': { slow: { command: 'sh', args: ['-c', `${BACKGROUND}; wait`] } } }],
])('the child of %s ends when the host is killed', async (_, files) => {
  const box = install(files);
  // The child may run before the host is scheduled again and registers it with the watchdog.
  const report = `setInterval(() => process.getBuiltinModule('fs').existsSync('${box.cwd}/pid') && console.log('running'), 20);`;
  const { child, output } = box.start(box.script(report + HOST));
  const pid = await pidIn(box);
  expect(isAlive(pid)).toBe(true);
  await until(() => output.out.includes('running'));
  child.kill('SIGKILL');
  await until(() => !isAlive(pid));
});

test('a host that never closes its manager still exits, and its children end', async () => {
  const server = new URL('../__fixtures__/server.cjs', import.meta.url).pathname;
  const box = install({
    ...hooks(['SessionStart', '', BACKGROUND]),
    '.mcp.json': { calc: { command: 'node', args: [server] } },
  });
  const finished = await box.run(box.script(`${HOST} console.log(plugins.tools[0].name);`));
  expect(finished).toEqual({ code: 0, out: 'mcp__plugin_kit_calc__add\n', err: '' });
  const pid = await pidIn(box);
  await until(() => !isAlive(pid));
});
