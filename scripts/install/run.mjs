// Installs the packages outside the checkout, by each route, and runs the main job through each.
// The git route installs what is committed.
//   npm run test:install [-- <part of a check's name>]
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { PACKAGES, pnpm, root } from '../pnpm.mjs';
import { checkAnyBuild } from './any-build.mjs';
import { installerEnv, Project, tarballOf } from './project.mjs';
import {
  checkBinary,
  checkCli,
  checkFormatsInCli,
  checkFormatsInHost,
  checkHost,
  checkMainJob,
} from './uses.mjs';

const base = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), 'install-routes-')));
const tarball = (name) => tarballOf(`${base}/packs`, name);
const allTarballs = () => PACKAGES.map((folder) => tarball(path.basename(folder)));

const FRAMEWORKS = Object.keys(
  JSON.parse(fs.readFileSync(`${root}/packages/plugin-discovery/package.json`, 'utf8'))
    .peerDependencies,
);

const CHECKS = {
  'the tarballs beside no framework'() {
    const project = new Project(base, 'tarballs');
    project.install(...allTarballs());
    for (const folder of PACKAGES) {
      const installed = `${project.folder}/node_modules/@hermes/${path.basename(folder)}`;
      for (const file of ['README.md', 'LICENSE']) fs.accessSync(`${installed}/${file}`);
    }
    assert.deepEqual(
      FRAMEWORKS.filter((name) => fs.existsSync(`${project.folder}/node_modules/${name}`)),
      [],
    );
    checkHost(project, 'entrypoint');
    checkCli(project);
    checkFormatsInCli(project);
    checkFormatsInHost(project);
  },

  'the tarballs beside the newest of each framework'() {
    const project = new Project(base, 'frameworks');
    project.install(...allTarballs(), ...FRAMEWORKS.map((name) => `${name}@latest`));
    checkHost(project, 'entrypoint');
  },

  'bundled hosts and other package layouts': () => checkAnyBuild(`${base}/packs`),

  'the disk-cleanup tarball alone'() {
    const project = new Project(base, 'alone');
    project.install(tarball('disk-cleanup'));
    assert.deepEqual(fs.readdirSync(`${project.folder}/node_modules/@hermes`), ['disk-cleanup']);
    checkBinary(project);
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
      checkMainJob(project, (files) =>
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
    const project = new Project(base, 'git');
    project.install(`git+file://${root}`);
    checkBinary(project);
    checkCli(project);
    checkFormatsInCli(project);
  },

  'types for ESM and CJS (attw)'() {
    for (const file of allTarballs()) {
      execFileSync(`${root}/node_modules/.bin/attw`, [file, '--no-definitely-typed'], {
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

const chosen = Object.entries(CHECKS).filter(([name]) => name.includes(process.argv[2] ?? ''));
let failed = 0;
try {
  pnpm(['--filter', '@hermes/*', '--silent', 'pack', '--pack-destination', `${base}/packs`]);
  for (const [name, check] of chosen) {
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
console.log(`${chosen.length - failed} passed, ${failed} failed`);
process.exitCode = failed > 0 ? 1 : 0;
