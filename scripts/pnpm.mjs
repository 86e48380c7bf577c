import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';

export const root = path.dirname(import.meta.dirname);

/** The folders of the published packages. */
export const PACKAGES = [
  ...fs.readdirSync(path.join(root, 'packages')).map((name) => `packages/${name}`),
  'plugins/disk-cleanup',
].filter((folder) => fs.existsSync(path.join(root, folder, 'package.json')));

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
