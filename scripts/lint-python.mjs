// Lints the Python bridge with Ruff and type-checks it with Pyright. Both come from npm.
//   npm run lint:python [-- --write]    `--write` also formats the files
import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import { createRequire } from 'node:module';
import path from 'node:path';
import { root } from './pnpm.mjs';

const folder = path.join(root, 'packages/python');
const require = createRequire(path.join(folder, 'package.json'));
const { PositionEncoding, Workspace } = require('@astral-sh/ruff-wasm-nodejs');

const ruff = new Workspace(
  {
    'target-version': 'py39',
    'line-length': 100,
    lint: {
      select: ['E', 'W', 'F', 'I', 'B', 'UP', 'SIM', 'ANN', 'BLE', 'RUF'],
      // What a plugin passes and returns is Any by nature.
      ignore: ['ANN401'],
    },
  },
  PositionEncoding.Utf16,
);

const problems = [];
const files = fs.readdirSync(path.join(folder, 'bridge'), { recursive: true });
for (const name of files.filter((file) => file.endsWith('.py'))) {
  const file = path.join(folder, 'bridge', name);
  if (process.argv.includes('--write')) {
    fs.writeFileSync(file, ruff.format(fs.readFileSync(file, 'utf8')));
  }
  const source = fs.readFileSync(file, 'utf8');
  if (ruff.format(source) !== source) problems.push(`${file}: not formatted. Run with --write.`);
  for (const { code, message, start_location: start } of ruff.check(source)) {
    problems.push(`${file}:${start.row}:${start.column}: ${code} ${message}`);
  }
}
for (const problem of problems) console.error(problem);

const pyright = [require.resolve('pyright/index.js'), '--warnings', '--project', folder];
const { status } = spawnSync(process.execPath, pyright, { stdio: 'inherit' });
if (problems.length > 0 || status !== 0) process.exitCode = 1;
