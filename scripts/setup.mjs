// Installs and builds, skipping whichever step has the same inputs as last time.
import { createHash } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { PACKAGES, pnpm, root } from './pnpm.mjs';

const NOT_BUILD_INPUT = /^(node_modules|dist|__fixtures__|__pycache__)$|\.test\.ts$|\.md$/;

function filesBelow(folder) {
  return fs
    .readdirSync(folder, { withFileTypes: true })
    .filter(({ name }) => !NOT_BUILD_INPUT.test(name))
    .flatMap((entry) => {
      const file = path.join(folder, entry.name);
      return entry.isDirectory() ? filesBelow(file) : [file];
    });
}

function step(name, { inputs, outputs, force }, run) {
  const hash = createHash('sha256');
  for (const file of inputs) hash.update(file).update(fs.readFileSync(file));
  const digest = hash.digest('hex');
  const stamp = `node_modules/.setup-${name}`;
  const exists = [stamp, ...outputs].every((file) => fs.existsSync(file));
  if (!force && exists && fs.readFileSync(stamp, 'utf8') === digest) return;
  fs.rmSync(stamp, { force: true });
  run();
  fs.writeFileSync(stamp, digest);
}

process.chdir(root);
const sources = ['packages', 'plugins'].flatMap(filesBelow);
const manifests = sources.filter((file) => path.basename(file) === 'package.json');
const workspace = [
  'package.json',
  'examples/package.json',
  'pnpm-lock.yaml',
  'pnpm-workspace.yaml',
];

step(
  'install',
  { inputs: [...workspace, ...manifests], outputs: ['packages/cli/node_modules'] },
  () => pnpm(['install', '--frozen-lockfile', '--config.confirm-modules-purge=false']),
);
step(
  'build',
  {
    inputs: [
      ...workspace,
      ...sources,
      'tsconfig.base.json',
      'scripts/tsup-presets.ts',
      'scripts/esbuild-plugins.ts',
      'scripts/write-bytecode.mjs',
      'scripts/load-bytecode.cjs',
    ],
    outputs: PACKAGES.map((folder) => path.join(folder, 'dist')),
    force: process.argv.includes('--rebuild'),
  },
  () => pnpm(['--recursive', 'run', 'build', '--silent']),
);
