import { Sandbox } from '#testing/sandbox';

const FRAMEWORKS =
  /^(ai|langchain|@(ai-sdk|langchain|openai|earendil-works|modelcontextprotocol))(\/|$)/;

/** Uses the library and these subpaths as ES modules and as CommonJS, where no framework can be found. */
function useWithoutFrameworks(subpaths) {
  const hook = `export function resolve(name, context, next) {
    if (${FRAMEWORKS}.test(name)) throw new Error('It imports ' + name);
    return next(name, context);
  }`;
  const box = new Sandbox();
  return box.run(
    box.script(`
      import { createRequire, register } from 'node:module';
      register(${JSON.stringify(`data:text/javascript,${encodeURIComponent(hook)}`)});
      const require = createRequire(import.meta.url);
      for (const load of [(name) => import(name), require]) {
        for (const subpath of ${JSON.stringify(subpaths)}) await load('@hermes/plugin-discovery' + subpath);
        const plugins = new (await load('@hermes/plugin-discovery')).PluginManager();
        await plugins.startSession();
        await plugins.close();
      }
      const required = Object.keys(require.cache).map((file) => file.split('node_modules/').at(-1));
      console.log(required.filter((file) => ${FRAMEWORKS}.test(file)));
    `),
  );
}

test('the library alone loads no framework', async () => {
  expect(await useWithoutFrameworks(['/manage', '/testing'])).toEqual({
    code: 0,
    out: '[]\n',
    err: '',
  });
});

test('an adapter does load its own', async () => {
  expect((await useWithoutFrameworks(['/ai-sdk'])).err).toContain('It imports ai');
});
