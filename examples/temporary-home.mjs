import { execFile } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { promisify } from 'node:util';

export const bundled = path.join(import.meta.dirname, '../plugins');

function temporaryFolder() {
  const folder = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), 'example-')));
  process.on('exit', () => fs.rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/**
 * A user and a Hermes home that last as long as this process, so that no example touches real ones.
 * Another process can share them by passing the same `user` folder.
 */
export function temporaryHome(user = temporaryFolder()) {
  const home = path.join(user, '.hermes');
  const cwd = path.join(home, 'work');
  const env = { PATH: process.env.PATH, HOME: user, HERMES_HOME: home };
  fs.mkdirSync(cwd, { recursive: true });

  return {
    cwd,
    env,
    /** @param {string} file @param {string} content */
    writeFile: (file, content) => {
      const target = path.resolve(cwd, file);
      fs.mkdirSync(path.dirname(target), { recursive: true });
      fs.writeFileSync(target, content);
      return `Wrote ${file}`;
    },
    /** @param {string} command */
    shell: async (command) =>
      (await promisify(execFile)('sh', ['-c', command], { cwd, env })).stdout,
  };
}
