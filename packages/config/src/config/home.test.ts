import { Sandbox } from '#testing/sandbox';
import { resolveHome } from './home';

test('the option wins over HERMES_HOME, which wins over ~/.hermes', () => {
  const env = { HOME: '/nowhere', HERMES_HOME: '~/other' };
  expect(resolveHome({ env, home: '/given' })).toBe('/given');
  expect(resolveHome({ env })).toBe('/nowhere/other');
  expect(resolveHome({ env: { ...env, HERMES_HOME: ' ' } })).toBe('/nowhere/.hermes');
});

test('active_profile counts only while HERMES_HOME is unset, and --profile wins over it', () => {
  const box = new Sandbox({
    active_profile: '\uFEFFwork\r\n',
    'profiles/work/': '',
    'profiles/b/': '',
  });
  const env = { HOME: box.user };
  expect(resolveHome({ env })).toBe(box.at('profiles/work'));
  expect(resolveHome({ env: box.env })).toBe(box.home);
  expect(resolveHome({ env, profile: 'default' })).toBe(box.home);
  expect(resolveHome({ home: box.at('profiles/work'), profile: 'b' })).toBe(box.at('profiles/b'));
});

test('a profile that is missing, or that climbs out of the home, is refused', () => {
  const { env } = new Sandbox();
  expect(() => resolveHome({ env, profile: 'typo' })).toThrow(/no profile "typo".*Create/);
  expect(() => resolveHome({ env, profile: '../..' })).toThrow(/not a profile name/);
});

test('a working folder that was deleted still has its path', () => {
  const box = new Sandbox();
  const script = box.script(`import { resolveHome } from '@hermes/config';
    import { workingFolder } from '@hermes/system';
    console.log(workingFolder(), resolveHome());`);
  const output = box.sh(`mkdir old; cd old; rmdir ../old; ${script.join(' ')}`);
  expect(output).toBe(`${box.at('old')} ${box.home}\n`);
});
