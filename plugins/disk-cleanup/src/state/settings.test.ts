import { openCache } from '@hermes/system';
import { World } from '../__fixtures__/world';
import { createCachedCleaner } from '../cleaner';

const config = (settings) =>
  `${'# Long enough to be cached.\n'.repeat(200)}plugins: { entries: { disk-cleanup: { settings: ${settings} } } }`;

test('variables are filled in from the environment and .env, afresh each time, and no cache holds their values', async () => {
  const world = new World({
    'config.yaml': config(
      '{ protect: ["${DATA}/x"], trash: { days: "${DAYS}", enabled: "${ON}" } }',
    ),
    '.env': 'DATA=secret-one\nON=false',
  });
  const cleaner = createCachedCleaner({ env: { ...world.env, DAYS: '3' } }, () =>
    openCache(world.at('cache'), import.meta.url),
  );
  expect((await cleaner.settings()).settings).toMatchObject({
    protect: ['secret-one/x'],
    trash: { days: 3, enabled: false },
  });
  expect(world.read('cache')).toContain('${DATA}');
  expect(world.read('cache')).not.toContain('secret');
  world.put('.env', 'DATA=secret-two\nON=true');
  expect((await cleaner.settings()).settings.protect).toEqual(['secret-two/x']);
});

test.each(['', 'DATA='])(
  'a variable in protect with no value is named, and nothing is removed: %j',
  async (dotEnv) => {
    const world = new World();
    await world.tracked('due', 'test');
    world.putAll({ 'config.yaml': config('{ protect: ["${DATA}/x"] }'), '.env': dotEnv });
    await expect(world.cleaner.quick()).rejects.toThrow(
      /protect\.0 uses the variable DATA, which is not set/,
    );
    expect(world.exists('due')).toBe(true);
  },
);
