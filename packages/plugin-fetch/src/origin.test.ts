import { Sandbox } from '#testing/sandbox';
import { hideCredentials } from './errors';
import { formatOrigin, parseOrigin } from './origin';

const url = 'https://github.com/acme/tools.git';

test.each([
  ['acme/tools', { url }],
  ['acme/tools.git', { url }],
  ['acme/tools/', { url: `${url}/` }],
  ['github:acme/tools#v1', { url, fragment: 'v1' }],
  ['github.com/acme/tools', { url }],
  ['acme/tools/.hermes/plugins/p', { url, folder: '.hermes/plugins/p' }],
  ['acme/tools/sub#v1', { url, folder: 'sub', fragment: 'v1' }],
  [`git+${url}/sub`, { url, folder: 'sub' }],
  [`${url}#main:sub`, { url, ref: 'main', folder: 'sub' }],
  ['https://github.com/acme/tools/tree/fix/x/a%20b/', { url, tree: 'fix/x/a b' }],
  ['https://github.com/acme/tools/blob/main/sub/plugin.yaml', { url, tree: 'main/sub' }],
  [
    'https://example.com/a/b/c/-/tree/main/sub',
    { url: 'https://example.com/a/b/c.git', tree: 'main/sub' },
  ],
  ['me@example.com:acme/tools.git', { url: 'me@example.com:acme/tools.git' }],
  ['p@acme/tools', { url, plugin: 'p' }],
  ['p@github:acme/tools', { url, plugin: 'p' }],
  [`p@${url}`, { url, plugin: 'p' }],
  ['p@git@github.com:acme/tools.git', { url: 'git@github.com:acme/tools.git', plugin: 'p' }],
])('%s is a git origin', (text, expected) => {
  const { cwd, env } = new Sandbox();
  expect(parseOrigin(text, { cwd, env })).toEqual({ kind: 'git', ...expected });
});

test('a path that exists wins over a shorthand', () => {
  const box = new Sandbox({ 'acme/tools/': '', 'a@b/': '' });
  for (const text of ['acme/tools', 'a@b', './absent/folder']) {
    expect(parseOrigin(text, { cwd: box.home, env: box.env })).toEqual({
      kind: 'local',
      path: box.at(text),
    });
  }
});

test.each([
  'npm:--help',
  'npm:acme/tools',
  'npm:x@file:../x',
  'npm:https://example.com/x.tgz',
  'npm:.',
])('%s is refused, since npm could run its scripts', (text) =>
  expect(() => parseOrigin(text, { cwd: '/', env: {} })).toThrow(/neither a package/),
);

test.each([`${url}#:sub`, `p@${url}#v1:a/b`, 'npm:@acme/p@^1', 'p@/market'])(
  '%s reads back as it was written',
  (text) => expect(formatOrigin(parseOrigin(text, { cwd: '/', env: {} }))).toBe(text),
);

test.each([
  ['https://bot:word@example.com/a', 'https://***@example.com/a'],
  ['https://token@example.com/a', 'https://***@example.com/a'],
  ['https://bot:w/o@rd@example.com/a', 'https://***@example.com/a'],
  ['ssh://bot:word@example.com/a', 'ssh://***@example.com/a'],
  ["'https://example.com/a?token=word'", "'https://example.com/a?***'"],
  ['ssh://git@example.com/a', 'ssh://git@example.com/a'],
  ['http://example.com:81/@acme/p', 'http://example.com:81/@acme/p'],
])('%s is shown as %s', (text, shown) => expect(hideCredentials(text)).toBe(shown));

test.each(['htps://bot:word@example.com/a', 'bot:word@example.com/a'])(
  'the mistyped %s is not repeated in the error',
  (text) =>
    expect(() => parseOrigin(text, { cwd: '/', env: {} })).toThrow(/^The source is neither/),
);
