import { HERMES, Sandbox } from '#testing/sandbox';

type Files = Record<string, string>;

const SPACES = ' '.repeat(500_000);
const DEEP_JSON = `${'{"a":'.repeat(50_000)}1${'}'.repeat(50_000)}`;
const CLAUDE = { '.claude-plugin/plugin.json': '{ "name": "NAME" }' };
const GEMINI = { 'gemini-extension.json': '{ "name": "NAME" }' };
const native = (manifest) => ({ 'plugin.yaml': manifest, 'index.mjs': 'export default () => {}' });
const skill = (text) => ({ ...CLAUDE, 'skills/s/SKILL.md': text });

/** By a plugin's name: its files, and the one that is past a limit. */
const REFUSED: Record<string, [Files, string]> = {
  aliases: [
    native(`a: &a ${'x'.repeat(20_000)}\nb: [${Array(10_000).fill('*a').join()}]`),
    'plugin.yaml',
  ],
  'deep-yaml': [native(`a: ${'['.repeat(500_000)}`), 'plugin.yaml'],
  'many-errors': [native(`a: [${','.repeat(500_000)}]`), 'plugin.yaml'],
  'deep-package': [{ ...native(''), 'package.json': DEEP_JSON }, 'package.json'],
  'deep-servers': [{ ...CLAUDE, '.mcp.json': DEEP_JSON }, '.mcp.json'],
  'deep-toml': [{ ...GEMINI, 'commands/c.toml': `${'a.'.repeat(500)}a = 1` }, 'commands/c.toml'],
  imports: [
    { ...GEMINI, 'GEMINI.md': '@./a.md '.repeat(50), 'a.md': '@./b.md '.repeat(50), 'b.md': 'x' },
    'GEMINI.md',
  ],
  'front-matter': [skill(`---\ndescription: a: b${SPACES}c\n---\n`), 'skills/s/SKILL.md'],
  quotes: [skill(`!\`date\`\n${'>'.repeat(5000)}`), 'skills/s/SKILL.md'],
};

/** These are within the limits. Read in quadratic time, each would take minutes. */
const ACCEPTED: Record<string, Files> = {
  'open-fence': skill(`a \`\`\`!${SPACES}b`),
  mention: skill(`@a${'.'.repeat(500_000)}b`),
  backticks: { ...GEMINI, 'GEMINI.md': '`'.repeat(500_000) },
};

test('under a cap on memory, each file past a limit is named, and costs no other plugin', async () => {
  const box = new Sandbox({ '.env': `A=${SPACES}"b\nB=x\n${'B=${B}${B}\n'.repeat(60)}` });
  const refused = Object.entries(REFUSED).map(([name, [files]]) => [name, files] as const);
  const plugins = [...refused, ...Object.entries(ACCEPTED)];
  for (const [name, files] of plugins) {
    for (const [file, text] of Object.entries(files))
      box.put(`plugins/${name}/${file}`, text.replace('NAME', name));
  }
  box.put('config.yaml', `plugins: { enabled: [${plugins.map(([name]) => name).join()}] }`);

  const { out } = await box.run([process.execPath, HERMES, 'plugins', 'doctor'], {
    env: { NODE_OPTIONS: '--max-old-space-size=128' },
  });
  for (const [name, [, file]] of Object.entries(REFUSED))
    expect(out).toMatch(new RegExp(`plugins/${name}/${file}.* limit of `));
  for (const name of Object.keys(ACCEPTED)) expect(out).toMatch(new RegExp(`^ok +${name}$`, 'm'));
});
