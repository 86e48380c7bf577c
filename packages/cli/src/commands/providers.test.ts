import { Sandbox } from '#testing/sandbox';

test('providers are chosen, shown and turned off, changing only their own keys', async () => {
  const original = 'memory:\n  memory_enabled: true # mine\nmodel: x\n';
  const box = new Sandbox({ 'config.yaml': original, 'hermes-agent/': '' });
  expect((await box.hermes('memory', 'setup', 'notes')).err).toMatch(/Python Hermes/);
  await box.hermes('context', 'use', 'window');
  expect((await box.hermes('memory', 'status')).out).toMatch(/^The memory provider is notes\./);
  expect(JSON.parse((await box.hermes('context', 'status', '--json')).out).chosen).toBe('window');

  const { out } = await box.run(
    box.script(`import { PluginManager } from '@hermes/plugin-discovery';
      const plugins = new PluginManager();
      await plugins.load();
      await plugins.memory.remember('built in');
      console.log((await plugins.memory.recall('built'))[0].text, (await plugins.contextEngine.fit([])).length);`),
  );
  expect(out).toBe('built in 0\n');

  for (const word of ['memory', 'context']) await box.hermes(word, 'off');
  expect(box.read('config.yaml')).toBe(
    'memory:\n  memory_enabled: true # mine\n  provider: ""\nmodel: x\ncontext:\n  engine: ""\n',
  );
  box.put('config.yaml', 'memory: { provider: gone }');
  expect(await box.hermes('memory', 'status')).toMatchObject({
    code: 1,
    err: expect.stringMatching(/"gone" is not installed/),
  });
});

test("a provider's secret goes into .env", async () => {
  const box = new Sandbox();
  box.plugin(
    'plugins/memory/cloud',
    '',
    'config_schema: { token: { type: secret, required: true }, size: int }',
  );
  expect(
    await box.hermes('memory', 'setup', 'cloud', '--set', 'token=made-up', '--set', 'size=3'),
  ).toMatchObject({ code: 0 });
  expect(box.read('config.yaml')).toMatch(
    /token: .*HERMES_PLUGIN_MEMORY_CLOUD__TOKEN.*\n +size: 3\n/,
  );
  expect(box.read('.env')).toBe('HERMES_PLUGIN_MEMORY_CLOUD__TOKEN=made-up\n');
});
