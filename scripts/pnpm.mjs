import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';

export const root = path.dirname(import.meta.dirname);

export const PACKAGES = [
  'packages/plugin-api',
  'packages/config',
  'packages/plugin-discovery',
  'packages/bundles',
  'packages/python',
  'plugins/disk-cleanup',
  'packages/cli',
];

/** Runs the pinned pnpm through npx, so that Node and npm are all that a machine needs. */
export function pnpm(args) {
  const { packageManager } = JSON.parse(fs.readFileSync(path.join(root, 'package.json'), 'utf8'));
  const run = spawnSync('npx', ['--yes', packageManager, ...args], {
    cwd: root,
    // Progress goes to stderr: stdout belongs to the command that follows the setup.
    stdio: ['ignore', 2, 2],
    shell: process.platform === 'win32',
  });
  if (run.status !== 0) {
    console.error(`pnpm ${args.join(' ')} failed. ${run.error?.message ?? 'Its output is above.'}`);
    process.exit(1);
  }
}
