import { Sandbox } from '#testing/sandbox';

test('info says where a plugin is, why it is off, and its settings without secrets', async () => {
  const box = new Sandbox({
    'config.yaml':
      'plugins: { disabled: [disk-cleanup], entries: { disk-cleanup: { settings: { pass: sk-1, api_key: sk-2 } } } }',
  });
  box.plugin(
    'plugins/disk-cleanup',
    '',
    'config_schema: { pass: { type: secret }, size: { default: 3 } }',
  );
  const { out } = await box.hermes('plugins', 'info', 'disk-cleanup');
  expect(out).toMatch(/plugins\.disabled[^]*Source +user\nPath .*\nReplaces +bundled[^]*size: 3/);
  expect(out).not.toMatch(/sk-\d/);
});

test('show names a variable, and never what it holds', async () => {
  const box = new Sandbox({
    'config.yaml':
      'plugins: { entries: { p: { settings: { url: "${ADDRESS}", mirror: "https://bot:made-up@example.com" } } } }',
    '.env': 'ADDRESS=made-up',
  });
  box.plugin('plugins/p');
  const { settings, parts } = JSON.parse((await box.hermes('plugins', 'show', 'p', '--json')).out);
  expect(settings).toEqual({ url: '${ADDRESS}', mirror: 'https://***@example.com' });
  expect(parts).toMatchObject([{ runs: box.at('plugins/p/index.mjs'), running: true }]);
});
