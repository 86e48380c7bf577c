// Installs the packages outside the checkout, by each route, and runs the main job through each.
// The git route installs what is committed.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { PACKAGES, pnpm, root } from './pnpm.mjs';

const base = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), 'install-routes-')));
const tarball = (name) =>
  path.join(
    base,
    'packs',
    fs.readdirSync(`${base}/packs`).find((file) => file.startsWith(`hermes-${name}-`)),
  );
const allTarballs = () => PACKAGES.map((folder) => tarball(path.basename(folder)));
// What `npm run` sets would point a nested npm back at the checkout.
const installerEnv = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^npm_(config_local_prefix|package|lifecycle)/.test(name),
  ),
);

/** An empty project with a user and a Hermes home of its own. */
class Project {
  constructor(name) {
    this.folder = path.join(base, name);
    this.home = `${this.folder}/user/.hermes`;
    this.tmp = fs.mkdtempSync(`${base}/tmp-`);
    this.put('package.json', '{ "private": true }');
    fs.mkdirSync(this.home, { recursive: true });
  }

  put(file, content) {
    const target = path.resolve(this.folder, file);
    fs.mkdirSync(path.dirname(target), { recursive: true });
    fs.writeFileSync(target, content);
  }

  install(...specs) {
    execFileSync('npm', ['install', '--no-audit', '--no-fund', ...specs], {
      cwd: this.folder,
      env: installerEnv,
      stdio: 'pipe',
    });
  }

  run([program, ...args], options = {}) {
    const env = {
      PATH: process.env.PATH,
      HOME: path.dirname(this.home),
      HERMES_HOME: this.home,
      TMPDIR: this.tmp,
      HERMES_CLEANUP_TEMP_DIRS: this.tmp,
      npm_config_update_notifier: 'false',
    };
    return execFileSync(program, args, { cwd: this.folder, env, encoding: 'utf8', ...options });
  }

  npx = (...args) => this.run(['npx', '--no', '--', ...args]);

  script(file, code) {
    this.put(file, code);
    return this.run(['node', file]);
  }

  /** `job` is to create both files as an agent, and end its session. */
  checkMainJob(job) {
    const [litter, wanted] = ['test_probe.py', 'report.md'].map((name) => `${this.home}/${name}`);
    fs.rmSync(wanted, { force: true });
    job([litter, wanted]);
    assert.deepEqual([litter, wanted].map(fs.existsSync), [false, true]);
  }

  checkBinary() {
    const send = (event) =>
      this.run(['node_modules/.bin/hermes-disk-cleanup', 'hook', 'claude-code'], {
        input: JSON.stringify({ session_id: 's', ...event }),
      });
    this.checkMainJob((files) => {
      for (const file_path of files) {
        const call = { tool_name: 'Write', tool_input: { file_path } };
        send({ hook_event_name: 'PreToolUse', ...call });
        this.put(file_path, '');
        send({ hook_event_name: 'PostToolUse', ...call });
      }
      send({ hook_event_name: 'SessionEnd' });
    });
    this.npx('hermes-disk-cleanup', 'attach', 'codex');
    assert.match(this.npx('hermes-disk-cleanup', 'doctor'), /codex +attached[^]*up to date/);
  }

  checkHost(source) {
    this.checkMainJob((files) => {
      const found = this.script(
        'host.mjs',
        `import fs from 'node:fs';
        import { PluginManager } from '@hermes/plugin-discovery';
        const plugins = new PluginManager({ config: { enabled: ['disk-cleanup'] } });
        console.log((await plugins.load()).loaded[0].source);
        const session = await plugins.startSession();
        for (const path of ${JSON.stringify(files)}) await session.runTool('write_file', { path }, () => fs.writeFileSync(path, ''));
        await plugins.close();`,
      );
      assert.equal(found.trim(), source);
    });
  }

  checkCli() {
    const sources = () =>
      JSON.parse(this.npx('hermes', 'plugins', 'list', '--json')).map(
        ({ name, source, problem }) => [name, source, problem],
      );
    assert.deepEqual(sources(), [['disk-cleanup', 'bundled', undefined]]);
    this.npx('hermes', 'plugins', 'enable', 'disk-cleanup');
    this.checkMainJob((files) => {
      for (const file of files) this.put(file, '');
      this.npx('hermes', 'disk-cleanup', 'track', files[0], 'test');
      this.npx('hermes', 'disk-cleanup', 'quick');
    });
    assert.match(this.npx('hermes', 'plugins', 'doctor'), /^ok +disk-cleanup/);
    assert.match(this.npx('hermes', 'memory', 'setup', 'notes'), /now notes/);

    this.put(`${this.home}/plugins/disk-cleanup/plugin.yaml`, '');
    this.put(
      `${this.home}/plugins/disk-cleanup/index.ts`,
      `export default (ctx: any) => ctx.registerCommand({ name: 'disk-cleanup', handler: () => 'mine' });`,
    );
    assert.deepEqual(sources(), [['disk-cleanup', 'user', undefined]]);
    assert.equal(this.npx('hermes', 'disk-cleanup'), 'mine\n');

    this.npx('hermes', 'plugins', 'create', 'fresh');
    assert.match(this.run(['npm', 'test'], { cwd: `${this.folder}/fresh` }), /pass 1/);
  }
}

const CHECKS = {
  'all the tarballs'() {
    const project = new Project('tarballs');
    project.install(...allTarballs());
    for (const folder of PACKAGES) {
      const installed = `${project.folder}/node_modules/@hermes/${path.basename(folder)}`;
      for (const file of ['README.md', 'LICENSE']) fs.accessSync(`${installed}/${file}`);
    }
    project.checkHost('entrypoint');
    project.checkCli();
  },

  'the disk-cleanup tarball alone'() {
    const project = new Project('alone');
    project.install(tarball('disk-cleanup'));
    assert.deepEqual(fs.readdirSync(`${project.folder}/node_modules/@hermes`), ['disk-cleanup']);
    project.checkBinary();
    for (const [file, load] of [
      [
        'library.mjs',
        `import fs from 'node:fs'; import { createCleaner } from '@hermes/disk-cleanup';`,
      ],
      [
        'library.cjs',
        `const fs = require('node:fs'); const { createCleaner } = require('@hermes/disk-cleanup');`,
      ],
    ]) {
      project.checkMainJob((files) =>
        project.script(
          file,
          `${load}
          const cleaner = createCleaner({ protect: ['other'] });
          const call = { sessionId: 's', effect: { command: 'touch ${files.join(' ')}' } };
          cleaner.beforeTool(call)
            .then(() => ${JSON.stringify(files)}.forEach((file) => fs.writeFileSync(file, '')))
            .then(() => cleaner.afterTool(call))
            .then(() => cleaner.endSession('s'));`,
        ),
      );
    }
    const typed = `import { createCleaner } from '@hermes/disk-cleanup';
      // @ts-expect-error
      createCleaner().beforeTool({ sessionId: 's', effect: { writes: 1 } });`;
    for (const file of ['typed.mts', 'typed.cts']) project.put(file, typed);
    project.run([
      `${root}/node_modules/.bin/tsc`,
      '--strict',
      '--noEmit',
      '--module',
      'node16',
      'typed.mts',
      'typed.cts',
    ]);
  },

  'the git repository'() {
    const project = new Project('git');
    project.install(`git+file://${root}`);
    project.checkBinary();
    project.checkCli();
  },

  'types for ESM and CJS (attw)'() {
    for (const name of ['plugin-api', 'config', 'plugin-discovery', 'disk-cleanup']) {
      execFileSync(`${root}/node_modules/.bin/attw`, [tarball(name), '--no-definitely-typed'], {
        stdio: 'pipe',
      });
    }
  },

  'changeset version'() {
    const clone = `${base}/clone`;
    const version = () =>
      JSON.parse(fs.readFileSync(`${clone}/packages/cli/package.json`, 'utf8')).version;
    execFileSync('git', ['clone', '--quiet', root, clone], { stdio: 'pipe' });
    fs.symlinkSync(`${root}/node_modules`, `${clone}/node_modules`);
    fs.writeFileSync(
      `${clone}/.changeset/probe.md`,
      `---\n'@hermes/config': patch\n---\n\nA probe.\n`,
    );
    const before = version();
    execFileSync('npm', ['run', 'version-packages'], {
      cwd: clone,
      env: installerEnv,
      stdio: 'pipe',
    });
    assert.notEqual(version(), before);
    assert.ok(
      fs
        .readFileSync(`${clone}/plugins/disk-cleanup/plugin.yaml`, 'utf8')
        .includes(`version: ${version()}\n`),
    );
  },
};

let failed = 0;
try {
  pnpm(['--filter', '@hermes/*', '--silent', 'pack', '--pack-destination', `${base}/packs`]);
  for (const [name, check] of Object.entries(CHECKS)) {
    try {
      check();
      console.log(`ok     ${name}`);
    } catch (error) {
      failed++;
      console.log(`FAILED ${name}\n${error.stack}\n${error.stdout ?? ''}`);
    }
  }
} finally {
  fs.rmSync(base, { recursive: true, force: true });
}
console.log(`${Object.keys(CHECKS).length - failed} passed, ${failed} failed`);
process.exitCode = failed > 0 ? 1 : 0;
