// Runs the adapters' tests on Node 24, which some frameworks need.
import { execFileSync, spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import config from '../../jest.config.js';
import { root } from '../pnpm.mjs';

const MAJOR = 24;

/** Installs Node below node_modules, once: from conda-forge where micromamba is present, else from npm. */
function installNode() {
  const folder = path.join(root, `node_modules/.cache/node-${MAJOR}`);
  const [fromConda, fromNpm] = ['conda/bin/node', 'npm/node_modules/node/bin/node'].map((file) =>
    path.join(folder, file),
  );
  const installed = [fromConda, fromNpm].find((file) => fs.existsSync(file));
  if (installed) return installed;

  const install = (program, ...args) => execFileSync(program, args, { stdio: 'inherit' });
  if (spawnSync('micromamba', ['--version']).status === 0) {
    const channel = ['--override-channels', '--channel', 'conda-forge'];
    install(
      'micromamba',
      'create',
      '--yes',
      '--quiet',
      '--prefix',
      `${folder}/conda`,
      ...channel,
      `nodejs=${MAJOR}`,
    );
    return fromConda;
  }
  install(
    'npm',
    'install',
    '--no-audit',
    '--no-fund',
    '--prefix',
    `${folder}/npm`,
    `node@${MAJOR}`,
  );
  return fromNpm;
}

const node = Number.parseInt(process.versions.node) >= MAJOR ? process.execPath : installNode();

function jest(...args) {
  const flags = ['--experimental-vm-modules', '--disable-warning=ExperimentalWarning'];
  const { status } = spawnSync(node, [...flags, 'node_modules/jest/bin/jest.js', ...args], {
    cwd: root,
    env: { ...process.env, PROCESS_PER_REQUEST: '1' },
    stdio: 'inherit',
  });
  if (status !== 0) process.exitCode = 1;
}

jest('examples/conformance', 'packages/adapters');

// `npm test` runs these with version 6 of the AI SDK.
const ai7 = fs.realpathSync(path.join(root, 'examples/node_modules/ai7'));
const moduleNameMapper = { ...config.moduleNameMapper, '^ai(/test)?$': `${ai7}/dist$1/index.js` };
jest(
  'packages/adapters/src/ai-sdk',
  `--config=${JSON.stringify({ ...config, rootDir: root, moduleNameMapper })}`,
);
