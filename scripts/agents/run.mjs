// Installs pinned real agents and runs each against a scripted model. It needs Linux, git, tmux,
// ripgrep, and python3 with its venv module.
//   npm run test:agents [-- <agent>... --only <plugins|cleaner|differential> --fixtures
//     --keep-in <folder> --node <Node.js 22.19 or later, for pi> --hermes <its executable>]
import { execFileSync, spawnSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { parseArgs } from 'node:util';
import { AGENTS } from './agents.mjs';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    fixtures: { type: 'boolean' },
    'keep-in': { type: 'string' },
    only: { type: 'string' },
    node: { type: 'string', default: process.execPath },
    hermes: { type: 'string' },
  },
});
const { fixtures, hermes, only, node: newerNode, 'keep-in': keepIn } = values;
const available = Object.keys(AGENTS).filter((name) => AGENTS[name].package ?? hermes);
const names = positionals.length > 0 ? positionals : available;
const unknown = names.find((name) => !available.includes(name));
if (unknown)
  throw new Error(
    `Cannot run "${unknown}". Choose from ${available.join(', ')}, or give --hermes.`,
  );

const newerMajor = parseInt(execFileSync(newerNode, ['-p', 'process.versions.node']));
if (names.includes('pi') && newerMajor < 22)
  throw new Error('pi needs Node.js 22.19 or later. Give one with --node, or name other agents.');

/** By scenario, whether an agent has what it takes. */
const SCENARIOS = {
  plugins: (agent) => agent.keys,
  cleaner: (agent) => agent.write,
  differential: (agent) => agent.edit,
};
const runs = names.flatMap((name) =>
  Object.keys(SCENARIOS)
    .filter((scenario) => SCENARIOS[scenario](AGENTS[name]) && scenario === (only ?? scenario))
    .map((scenario) => ({ name, scenario })),
);
if (runs.length === 0) throw new Error(`None of these agents has a scenario "${only}".`);

const prefix = path.resolve(keepIn ?? fs.mkdtempSync(path.join(os.tmpdir(), 'real-agents-')));
const python = execFileSync('python3', ['-c', 'import ensurepip, sys; print(sys.executable)'], {
  encoding: 'utf8',
});
const PATH = [process.execPath, python.trim()].map((file) => path.dirname(file)).join(':');
let failed = 0;

function isMissing(pinned) {
  const [, name, version] = /^(.+)@(.+)$/.exec(pinned);
  const file = `${prefix}/node_modules/${name}/package.json`;
  return !fs.existsSync(file) || JSON.parse(fs.readFileSync(file, 'utf8')).version !== version;
}

try {
  const packages = names.flatMap((name) => AGENTS[name].package ?? []).filter(isMissing);
  if (packages.length > 0)
    execFileSync('npm', ['install', '--ignore-scripts', '--prefix', prefix, ...packages], {
      stdio: 'inherit',
    });
  for (const { name, scenario } of runs) {
    const title = `${AGENTS[name].package ?? name}: ${scenario}`;
    const options = JSON.stringify({
      name,
      fixtures,
      hermes,
      newerNode,
      modules: `${prefix}/node_modules`,
    });
    console.log(title);
    // Namespaces with only loopback and with processes of their own, and an empty environment.
    const { status } = spawnSync(
      'unshare',
      [
        ...['--map-root-user', '--net', '--pid', '--kill-child', '--mount-proc'],
        ...['sh', '-c', 'ip link set lo up && "$@"; exit', 'sh'],
        ...[process.execPath, path.join(import.meta.dirname, `${scenario}-scenario.mjs`), options],
      ],
      {
        stdio: 'inherit',
        env: { PATH: `${PATH}:/usr/sbin:/usr/bin:/sbin:/bin` },
      },
    );
    console.log(`${status === 0 ? 'ok    ' : 'FAILED'} ${title}`);
    if (status !== 0) failed++;
  }
} finally {
  if (!keepIn) fs.rmSync(prefix, { recursive: true, force: true });
}
console.log(`${runs.length - failed} passed, ${failed} failed`);
process.exitCode = failed > 0 ? 1 : 0;
