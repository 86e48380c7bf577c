// Installs pinned real agents and runs each against a scripted model. Linux only.
//   npm run test:agents [-- <agent>... --fixtures --keep-in <folder>]
import { execFileSync, spawnSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { parseArgs } from 'node:util';
import { AGENTS } from './agents.mjs';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { fixtures: { type: 'boolean' }, 'keep-in': { type: 'string' } },
});
const names = positionals.length > 0 ? positionals : Object.keys(AGENTS);
const prefix = values['keep-in'] ?? fs.mkdtempSync(path.join(os.tmpdir(), 'real-agents-'));
let failed = 0;

try {
  const packages = names.map((name) => AGENTS[name].package);
  execFileSync('npm', ['install', '--ignore-scripts', '--prefix', prefix, ...packages], {
    stdio: 'inherit',
  });
  for (const name of names) {
    const scenario = [
      process.execPath,
      path.join(import.meta.dirname, 'scenario.mjs'),
      name,
      prefix,
    ];
    // A network namespace with only loopback, and an empty environment.
    const { status } = spawnSync(
      'unshare',
      [
        '--map-root-user',
        '--net',
        'sh',
        '-c',
        'ip link set lo up && exec "$@"',
        'sh',
        ...scenario,
        ...(values.fixtures ? ['--fixtures'] : []),
      ],
      {
        stdio: 'inherit',
        env: { PATH: `${path.dirname(process.execPath)}:/usr/sbin:/usr/bin:/sbin:/bin` },
      },
    );
    console.log(`${status === 0 ? 'ok    ' : 'FAILED'} ${AGENTS[name].package}`);
    if (status !== 0) failed++;
  }
} finally {
  if (!values['keep-in']) fs.rmSync(prefix, { recursive: true, force: true });
}
console.log(`${names.length - failed} passed, ${failed} failed`);
process.exitCode = failed > 0 ? 1 : 0;
