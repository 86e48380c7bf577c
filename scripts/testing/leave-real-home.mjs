import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';

/** A second line of defence: a test that forgot its sandbox still cannot reach a real home. */
export default function leaveRealHome() {
  const home = fs.mkdtempSync(path.join(os.tmpdir(), 'jest-home-'));
  for (const name of Object.keys(process.env)) {
    if (name.startsWith('HERMES_')) Reflect.deleteProperty(process.env, name);
  }
  process.env.HOME = home;
  process.env.HERMES_HOME = path.join(home, '.hermes');
  process.env.HERMES_CLEANUP_TEMP_DIRS = path.join(home, 'tmp');
  process.on('exit', () => fs.rmSync(home, { recursive: true, force: true }));
}
