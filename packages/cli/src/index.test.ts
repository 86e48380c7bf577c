import { Sandbox } from '#testing/sandbox';

test('a host mounts the commands with its own name, home, hooks and formats', async () => {
  const box = new Sandbox({ 'acme/plugins/recipe/recipe.txt': '' });
  box.plugin(
    'acme/plugins/p',
    "export default (ctx) => { ctx.registerHook('pre_deploy', () => {}); }",
    'hooks: [pre_deploy]',
  );
  const host = box.script(`
    import { runPluginsCommand } from '@hermes/cli';
    import { defineHook } from '@hermes/plugin-api';
    const recipe = {
      format: 'recipe',
      manifest: {},
      register: () => {},
      parts: () => [{ kind: 'step', name: 'bake', running: false, reason: 'There is no oven.' }],
    };
    process.exitCode = await runPluginsCommand(process.argv.slice(2), {
      commandName: 'acme',
      home: '${box.at('acme')}',
      hooks: { pre_deploy: defineHook.gate() },
      formats: [{ name: 'recipe', read: ({ files }) => (files.includes('recipe.txt') ? recipe : undefined) }],
    });`);
  const acme = (...args) => box.run([...host, ...args]);

  await acme('enable', 'p', 'recipe');
  expect(await acme('doctor')).toEqual({
    code: 0,
    out: 'ok     p\nok     recipe\n       Not run: step bake: There is no oven.\n',
    err: '',
  });
  expect(await acme('info', 'absent')).toMatchObject({
    code: 1,
    err: expect.stringMatching(/^acme: .*"acme plugins list"/),
  });
  expect((await acme('install', '--help')).out).toMatch(/^Usage: acme plugins install/);
  expect(box.surviving(['config.yaml', 'acme/config.yaml'])).toEqual(['acme/config.yaml']);
});
