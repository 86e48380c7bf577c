// Runs a small host in each kind of build and package layout, with a plugin of each kind.
// By itself: node scripts/install/any-build.mjs <folder of packed tarballs> [part of a name]
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { root } from '../pnpm.mjs';
import { installerEnv, tarballOf } from './project.mjs';

const TOOLS = ['esbuild@0.27', 'bun@1.3', '@yarnpkg/cli-dist@4'];

const saying = (name, word) =>
  `(ctx) => { ctx.registerCommand({ name: '${name}', description: '', handler: () => ${word} }); }`;

const HOME_FILES = {
  'config.yaml':
    'plugins:\n  enabled: [inline, plain, typed, packaged]\nmemory:\n  provider: notes\n',
  'plugins/plain.mjs': `import { definePlugin } from '@hermes/plugin-api';
    export default definePlugin(${saying('plain', "'JavaScript'")});`,
  'plugins/typed/plugin.yaml': '',
  'plugins/typed/word.ts': "import word from 'words'; export default word as string;",
  'plugins/typed/index.ts': `import word from './word'; export default ${saying('typed', 'word')};`,
  'plugins/typed/node_modules/words/package.json': '{"type":"module","exports":"./a.js"}',
  'plugins/typed/node_modules/words/a.js': "export default 'TypeScript';",
};

const PACKAGED_FILES = {
  'package/package.json': JSON.stringify({
    name: 'packaged-plugin',
    version: '1.0.0',
    type: 'module',
    'hermes_agent.plugins': { packaged: './index.js' },
  }),
  'package/index.js': `export default ${saying('packaged', "'entry point'")};`,
};

const HOST = `import { PluginManager } from '@hermes/plugin-discovery';
async function main() {
  const inline = { manifest: { name: 'inline' }, register: ${saying('inline', "'inline'")} };
  const plugins = new PluginManager({ sources: [{ label: 'host', find: () => [inline] }] });
  const { failed } = await plugins.load();
  const said = [];
  for (const name of ['inline', 'plain', 'typed', 'packaged']) said.push((await plugins.runCommand('/' + name)).text);
  await plugins.memory?.remember('A heron.');
  console.log(JSON.stringify({ failed, said, recalled: await plugins.memory?.recall('heron') }));
  await plugins.close();
}
main();`;

/** A package of ours and all of ours that it depends on, none of which is in a registry. */
function withDependencies(name) {
  const file = `${root}/packages/${name}/package.json`;
  const { dependencies = {} } = JSON.parse(fs.readFileSync(file, 'utf8'));
  const ours = Object.keys(dependencies).filter((each) => each.startsWith('@hermes/'));
  return [name, ...ours.flatMap((each) => withDependencies(path.basename(each)))];
}

function putAll(folder, files) {
  for (const [name, text] of Object.entries(files)) {
    fs.mkdirSync(path.dirname(path.join(folder, name)), { recursive: true });
    fs.writeFileSync(path.join(folder, name), text);
  }
}

function install(cwd, [program, ...args], more = {}) {
  const env = { ...installerEnv, ...more };
  return execFileSync(program, args, { cwd, env, encoding: 'utf8', stdio: 'pipe' }).trim();
}

/** Each of these makes a host in a project, and returns the command that starts it. */
function builds(base) {
  const tool = (name) => path.join(base, 'tools/node_modules/.bin', name);
  const bundled = (bundle, command) => (project) => {
    install(project, ['npm', 'install', '--no-audit', '--no-fund']);
    install(project, bundle);
    // Only the plugin's package stays, so that the bundle must contain everything else.
    for (const name of fs.readdirSync(`${project}/node_modules`)) {
      if (name !== 'packaged-plugin')
        fs.rmSync(`${project}/node_modules/${name}`, { recursive: true });
    }
    return command(project);
  };
  const esbuild = (file, ...flags) =>
    bundled(
      [tool('esbuild'), 'host.mjs', '--bundle', '--platform=node', `--outfile=${file}`, ...flags],
      (project) => [process.execPath, path.join(project, file)],
    );

  return {
    'esbuild, ESM': esbuild('out/host.mjs', '--format=esm'),
    'esbuild, CommonJS': esbuild('out/host.cjs', '--format=cjs'),
    'bun build --compile': bundled(
      [tool('bun'), 'build', '--compile', 'host.mjs', '--outfile', 'out/host'],
      (project) => [`${project}/out/host`],
    ),
    "Yarn Plug'n'Play"(project) {
      const registry = install(project, ['npm', 'config', 'get', 'registry']);
      install(project, [tool('yarn'), 'install'], {
        YARN_NPM_REGISTRY_SERVER: registry,
        YARN_UNSAFE_HTTP_WHITELIST: new URL(registry).hostname,
        YARN_GLOBAL_FOLDER: `${base}/yarn`,
        YARN_ENABLE_IMMUTABLE_INSTALLS: 'false',
        YARN_ENABLE_TELEMETRY: 'false',
      });
      const loaders = ['-r', `${project}/.pnp.cjs`, '--loader', `${project}/.pnp.loader.mjs`];
      return [process.execPath, ...loaders, `${project}/host.mjs`];
    },
    "pnpm's global store"(project) {
      const { packageManager } = JSON.parse(fs.readFileSync(`${root}/package.json`, 'utf8'));
      const flags = ['--config.enable-global-virtual-store=true', `--store-dir=${base}/pnpm`];
      install(project, ['npx', '--yes', packageManager, 'install', ...flags], { CI: 'false' });
      const library = fs.realpathSync(`${project}/node_modules/@hermes/plugin-discovery`);
      assert(library.startsWith(`${base}/pnpm/`), `the library is not in the store: ${library}`);
      return [process.execPath, `${project}/host.mjs`];
    },
  };
}

/** Throws unless every build loads every kind of plugin. `packs` is the folder of the packed tarballs. */
export function checkAnyBuild(packs, only = '') {
  const base = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), 'any-build-')));
  const ours = Object.fromEntries(
    withDependencies('plugin-discovery').map((name) => [
      `@hermes/${name}`,
      `file:${tarballOf(packs, name)}`,
    ]),
  );
  const dependencies = { ...ours, 'packaged-plugin': `file:${base}/packaged.tgz` };
  const manifest = { private: true, dependencies, resolutions: ours, pnpm: { overrides: ours } };

  try {
    putAll(base, { ...PACKAGED_FILES, 'tools/package.json': '{}' });
    install(base, ['tar', '-czf', 'packaged.tgz', 'package']);
    install(`${base}/tools`, ['npm', 'install', '--no-audit', '--no-fund', ...TOOLS]);
    for (const [name, build] of Object.entries(builds(base))) {
      if (!name.includes(only)) continue;
      const [project, user] = ['project-', 'user-'].map((each) =>
        fs.mkdtempSync(`${base}/${each}`),
      );
      putAll(project, { 'package.json': JSON.stringify(manifest), 'host.mjs': HOST });
      putAll(`${user}/.hermes`, HOME_FILES);
      const [program, ...args] = build(project);
      const env = { PATH: process.env.PATH, HOME: user, TMPDIR: user };
      const output = execFileSync(program, args, {
        cwd: user,
        env,
        encoding: 'utf8',
        stdio: 'pipe',
      });
      assert.deepEqual(JSON.parse(output), {
        failed: [],
        said: ['inline', 'JavaScript', 'TypeScript', 'entry point'],
        recalled: [{ text: 'A heron.' }],
      });
      console.log(`ok  ${name}`);
    }
  } finally {
    fs.rmSync(base, { recursive: true, force: true });
  }
}

if (process.argv[1] === import.meta.filename) checkAnyBuild(...process.argv.slice(2));
