import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';

/** A second line of defence: a test that forgot its sandbox still cannot reach a real home. */
export default function leaveRealHome() {
  const home = fs.mkdtempSync(path.join(os.tmpdir(), 'jest-home-'));
  for (const name of Object.keys(process.env)) {
    if (name.startsWith('HERMES_')) Reflect.deleteProperty(process.env, name);
  }
  putPythonFirst(home);
  process.env.HOME = home;
  process.env.HERMES_HOME = path.join(home, '.hermes');
  process.env.HERMES_CLEANUP_TEMP_DIRS = path.join(home, 'tmp');
  process.on('exit', () => fs.rmSync(home, { recursive: true, force: true }));
}

/** A version manager's `python3` is a script that starts several times slower than Python itself. */
function putPythonFirst(home) {
  const ask = 'import sys; print(sys.executable, end="")';
  const { stdout: python } = spawnSync('python3', ['-c', ask], { encoding: 'utf8' });
  if (!python) return;
  const folder = path.join(home, 'bin');
  fs.mkdirSync(folder);
  fs.symlinkSync(python, path.join(folder, 'python3'));
  process.env.PATH = folder + path.delimiter + process.env.PATH;
}
