import fs from 'node:fs';
import { createRequire } from 'node:module';
import path from 'node:path';
import { discoverPlugins } from '@hermes/plugin-discovery';
import { REPO, Sandbox } from '#testing/sandbox';
import { managerIn, plugin, PYTHON } from '../__fixtures__/host';
import { python } from '../index';

const CACHE = 'cache/format-python/site-folders.json';
const saying = (text) => `def register(ctx):\n    ctx.register_command("say", lambda raw: ${text})`;
const enabled = (names, more = '') => ({
  'config.yaml': `plugins:\n  enabled: [${names}]\n${more}`,
});
const list = ({ home, cwd, env }, options = {}, more = {}) =>
  discoverPlugins({ home, cwd, env: { ...env, ...more }, cache: true, formats: [python(options)] });

/** The files of a package that pip has installed, whose import leaves a file in the home. */
const wheel = (site, version = '1.2') => ({
  [`${site}/wheel_plugin.py`]: `import os\nopen(os.environ["HERMES_HOME"] + "/ran", "w")\n${saying('"spinning"')}`,
  [`${site}/wheel_plugin-${version}.dist-info/METADATA`]: `Name: wheel-plugin\r\nVersion: ${version}\r\nSummary: From pip\r\n\r\nVersion: not this`,
  [`${site}/wheel_plugin-${version}.dist-info/entry_points.txt`]:
    '[console_scripts]\nother = x:y\n\n[hermes_agent.plugins]\nwheel = wheel_plugin [extra]\n',
});

/** Makes a virtual environment, and returns its folder of packages. */
function virtualEnvironment(box: Sandbox, folder: string) {
  box.sh(`${PYTHON} -m venv --without-pip ${box.at(folder)}`);
  return `${folder}/lib/${fs.readdirSync(box.at(`${folder}/lib`))[0]}/site-packages`;
}

test("an entry point in the Python Hermes's own environment is listed without running, and loads there", async () => {
  const box = new Sandbox(enabled('wheel'));
  const site = virtualEnvironment(box, 'hermes-agent/venv');
  box.putAll({ ...wheel(site), [`${site}/damaged-1.dist-info/entry_points.txt/`]: '' });
  expect(await list(box)).toMatchObject([
    {
      name: 'wheel',
      source: 'entrypoint',
      format: 'python',
      manifest: { version: '1.2', description: 'From pip' },
    },
  ]);
  expect(box.exists('ran')).toBe(false);

  const { plugins } = managerIn(box, { formats: [python()] });
  await plugins.load();
  expect((await plugins.runCommand('/say')).text).toBe('spinning');
});

describe('an interpreter behind a launcher', () => {
  /** The launcher counts its starts, and runs the file `fault` first if there is one. */
  function setUp() {
    const box = new Sandbox();
    const site = virtualEnvironment(box, 'env');
    box.putAll({
      ...wheel(site),
      [`${site}/wheel.pth`]: 'import wheel_plugin\n',
      'config.yaml': 'plugins:\n  formats:\n    python: { interpreter: ./bin/launcher }\n',
      'bin/launcher': `#!/bin/sh\ncd ${box.home}\necho >> asked\n[ -e fault ] && . ./fault\nexec ${box.at('env/bin/python')} "$@"\n`,
    });
    fs.chmodSync(box.at('bin/launcher'), 0o755);
    async function isListed() {
      const { out, err } = await box.hermes('plugins', 'list');
      expect(err).toBe('');
      // A failure is listed in place of the plugins that it hides.
      expect(out.includes('python-packages')).toBe(!out.includes('wheel'));
      return out.includes('wheel');
    }
    return { box, isListed, timesAsked: () => box.read('asked').length };
  }

  test('is asked once, and runs no code of its packages', async () => {
    const { box, isListed, timesAsked } = setUp();
    expect([await isListed(), await isListed(), timesAsked()]).toEqual([true, true, 1]);
    expect(box.exists('ran')).toBe(false);
  });

  test.each(['exit 1', 'echo /no/such/version; exit 0'])(
    'is asked again after it failed with "%s"',
    async (fault) => {
      const { box, isListed } = setUp();
      box.put('fault', fault);
      expect(await isListed()).toBe(false);
      fs.rmSync(box.at('fault'));
      expect(await isListed()).toBe(true);
    },
  );

  test('is asked again after an hour, and its old answer is used while it fails', async () => {
    const { box, isListed, timesAsked } = setUp();
    await isListed();
    const answer = JSON.parse(box.read(CACHE));
    box.put(CACHE, JSON.stringify({ ...answer, expiresAt: answer.expiresAt - 3_600_000 }));
    box.put('fault', 'exit 1');
    expect([await isListed(), timesAsked()]).toEqual([true, 2]);
  });

  test('is asked again at once for an enabled plugin that its last answer does not lead to', async () => {
    const { box, isListed } = setUp();
    await isListed();
    box.put(CACHE, JSON.stringify({ ...JSON.parse(box.read(CACHE)), folders: [] }));
    box.put('config.yaml', `${box.read('config.yaml')}  enabled: [wheel]\n`);
    expect(await isListed()).toBe(true);
  });

  test('blocks tool calls while it fails and an enabled plugin is not found', async () => {
    const { box } = setUp();
    box.putAll({
      fault: 'exit 1',
      'config.yaml': `${box.read('config.yaml')}  enabled: [wheel]\n`,
    });
    const session = await managerIn(box).plugins.startSession();
    expect((await session.runTool('Bash', { command: 'ls' }, () => 'ran')).status).toBe('blocked');
  });

  test.each([CACHE, `${CACHE}/`, 'cache'])('is asked when %s is damaged', async (file) => {
    const { box, isListed } = setUp();
    box.put(file, '{"key":');
    expect(await isListed()).toBe(true);
  });
});

test('a virtual environment is asked again when its pyvenv.cfg changes, and not by age', async () => {
  const box = new Sandbox();
  virtualEnvironment(box, 'hermes-agent/venv');
  box.putAll(wheel(box.sh(`${PYTHON} -c 'import site; print(site.getusersitepackages())'`).trim()));
  expect(await list(box)).toEqual([]);
  expect(JSON.parse(box.read(CACHE))).not.toHaveProperty('expiresAt');
  const settings = 'hermes-agent/venv/pyvenv.cfg';
  box.put(settings, box.read(settings).replace('packages = false', 'packages = true'));
  expect(await list(box)).toContainEqual(expect.objectContaining({ name: 'wheel' }));
});

test('a python3 that is not executable is passed over, and with no Python nothing is reported or stored', async () => {
  const box = new Sandbox({ 'bin/python3': '' });
  box.putAll(wheel(virtualEnvironment(box, 'env')));
  expect(await list(box, {}, { PATH: box.at('bin') })).toEqual([]);
  expect(box.exists('cache')).toBe(false);
  expect(await list(box, {}, { PATH: `${box.at('bin')}:${box.at('env/bin')}` })).toHaveLength(1);
});

test("the user's own packages are found, and those on PYTHONPATH come first", async () => {
  const box = new Sandbox(wheel('first', '2.0'));
  const base = box.sh(`${PYTHON} -c 'import sys; print(getattr(sys, "_base_executable"))'`).trim();
  box.putAll(wheel(box.sh(`${base} -m site --user-site`).trim()));
  const versions = async (env) =>
    (await list(box, { interpreter: base }, env))
      .filter(({ name }) => name === 'wheel')
      .map(({ manifest }) => manifest.version);
  expect(await versions({})).toEqual(['1.2']);
  expect(await versions({ PYTHONPATH: box.at('first') })).toEqual(['2.0']);
});

test('each plugin that cannot load says where, why, and what to do', async () => {
  const box = new Sandbox({
    ...enabled(
      'needy, inside, broken, empty, lost, old, slow, sound',
      '  entries:\n    lost: { interpreter: no-python }\n    old: { interpreter: ./config.yaml }\n    slow: { hook_timeout: soon }\n',
    ),
    ...plugin('needy', 'import json\nimport no_such_package.inner'),
    ...plugin('inside', 'from gateway.run import x'),
    ...plugin('broken', 'pass\ndef register(:'),
    ...plugin('empty', ''),
    ...plugin('lost', ''),
    ...plugin('old', ''),
    ...plugin('slow', ''),
    ...plugin('sound', `\uFEFF${saying('"fine"')}`, 'requires_env: [UNSET]'),
    ...plugin('off', 'open("ran", "w")'),
  });
  const { failed, loaded } = await managerIn(box).plugins.load();
  expect(Object.fromEntries(failed.map((each) => [each.name, each]))).toMatchObject({
    needy: {
      code: 'missing-package',
      file: box.at('plugins/needy/__init__.py'),
      line: 2,
      problem: expect.stringMatching(/pip install .*no_such_package\b/),
    },
    inside: { code: 'needs-python-hermes', problem: expect.stringContaining('gateway') },
    broken: { code: 'python-exception', line: 2, problem: expect.stringContaining('SyntaxError') },
    empty: { problem: expect.stringContaining('no function register') },
    lost: { code: 'missing-interpreter', problem: expect.stringContaining('Install Python') },
    old: { code: 'bad-interpreter' },
    slow: { code: 'bad-setting' },
  });
  expect(loaded).toMatchObject([{ name: 'sound' }]);
  expect(box.exists(`${box.cwd}/ran`)).toBe(false);
});

test('a reload picks up an edit of an inner file, and leaves an unchanged plugin running', async () => {
  const box = new Sandbox({
    ...enabled('snake'),
    ...plugin('snake', `import os\nfrom .words import WORD\n${saying('f"{WORD} {os.getpid()}"')}`),
    'plugins/snake/words.py': 'WORD = "one"',
  });
  const { plugins } = managerIn(box);
  const afterLoad = async () => (await plugins.load().then(() => plugins.runCommand('/say'))).text;
  const first = await afterLoad();
  expect(await afterLoad()).toBe(first);
  box.put('plugins/snake/words.py', 'WORD = "two"');
  expect(await afterLoad()).toMatch(/^two/);
});

test.each(['esm', 'cjs'])(
  'a host that esbuild has bundled as %s carries the bridge',
  async (format) => {
    const box = new Sandbox({ ...enabled('snake'), ...plugin('snake', saying('"bundled"')) });
    const built = (name) =>
      JSON.stringify(
        path.join(REPO, 'packages', name, format === 'esm' ? 'dist/index.js' : 'dist/index.cjs'),
      );
    box.put(
      'host.js',
      `import { PluginManager } from ${built('plugin-discovery')};
    import { python } from ${built('python')};
    const plugins = new PluginManager({ formats: [python({ interpreter: ${JSON.stringify(PYTHON)} })] });
    plugins.load().then(() => plugins.runCommand('/say')).then(({ text }) => console.log(text));`,
    );
    const esbuild = createRequire(fs.realpathSync(`${REPO}node_modules/tsup/package.json`))(
      'esbuild',
    );
    const outfile = box.at(format === 'esm' ? 'out/host.mjs' : 'out/host.cjs');
    const js =
      format === 'esm'
        ? "import { createRequire as made } from 'node:module'; const require = made(import.meta.url);"
        : '';
    await esbuild.build({
      entryPoints: [box.at('host.js')],
      bundle: true,
      platform: 'node',
      format,
      outfile,
      banner: { js },
      logLevel: 'error',
    });
    await esbuild.stop();
    expect(await box.run([process.execPath, outfile])).toEqual({
      code: 0,
      out: 'bundled\n',
      err: '',
    });
  },
);
