import { Sandbox } from '#testing/sandbox';
import { saying } from '../__fixtures__/plugins';

test('install leaves a plugin off unless asked, and rm and uninstall remove', async () => {
  const box = new Sandbox();
  box.plugin(`${box.cwd}/p`, saying('greet'));
  box.putAll({ [`${box.cwd}/p/.gitignore`]: '.env', [`${box.cwd}/p/.env`]: '' });
  expect((await box.hermes('plugins', 'install', 'p', '--no-enable')).err).toMatch(
    /left out: \.env[^]*hermes plugins enable p/,
  );
  expect(await box.hermes('plugins', 'rm', 'p')).toMatchObject({ code: 0 });
  expect(box.surviving(['config.yaml', 'plugins/p'])).toEqual([]);

  box.put('config.yaml', 'plugins: { enabled: [p] } # from another machine');
  await box.hermes('plugins', 'install', 'p', '--enable');
  expect((await box.hermes('greet')).out).toBe('greet\n');
  await box.hermes('plugins', 'uninstall', 'p');
  expect(box.read('config.yaml')).toBe('plugins: { enabled: [] } # from another machine');
});
