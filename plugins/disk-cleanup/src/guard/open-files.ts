import fs from 'node:fs';
import path from 'node:path';
import { ignoring, isSystemError } from '@hermes/system';
import type { TimeSlice } from '../disk/time-slice';

const FRESH_SECONDS = 1;

/** The files that running processes have open or run, and their working folders, as far as the system shows them. */
export class OpenFiles {
  /** Each such path, and every folder above it. */
  #paths = new Set<string>();
  #readAt = -Infinity;

  /** Whether a path, or anything below it, was in use at the last `refresh`. */
  has(file: string): boolean {
    return this.#paths.has(file);
  }

  async refresh(slice: TimeSlice): Promise<void> {
    if (process.uptime() - this.#readAt <= FRESH_SECONDS) return;
    const files = process.platform === 'linux' ? await fromProc(slice) : await fromLsof();
    this.#paths = new Set();
    for (const file of files.filter((each) => path.isAbsolute(each)))
      for (let each = file; !this.#paths.has(each); each = path.dirname(each))
        this.#paths.add(each);
    this.#readAt = process.uptime();
  }
}

async function fromProc(slice: TimeSlice): Promise<string[]> {
  const files: string[] = [];
  for (const pid of visible(() => fs.readdirSync('/proc')).filter((name) => /^\d+$/.test(name))) {
    const descriptors = visible(() => fs.readdirSync(`/proc/${pid}/fd`)).map((fd) => `fd/${fd}`);
    // A kernel thread has none, and another user's process shows none.
    if (descriptors.length === 0) continue;
    for await (const link of slice.each(['cwd', 'exe', ...descriptors])) {
      files.push(...visible(() => [fs.readlinkSync(`/proc/${pid}/${link}`)]));
    }
  }
  return files;
}

/** Processes come and go while /proc is read, and those of other users cannot be read. */
function visible(read: () => string[]): string[] {
  return ignoring(isSystemError, read) ?? [];
}

/** Windows has no lsof, and itself refuses to move most files that are open. */
function fromLsof(): Promise<string[]> {
  if (process.platform === 'win32') return Promise.resolve([]);
  const { execFile } = process.getBuiltinModule('node:child_process');
  const lsof = process.platform === 'darwin' ? '/usr/sbin/lsof' : 'lsof';
  return new Promise((resolve) => {
    // lsof fails if it cannot inspect even one process, but its list of the others is still valid.
    execFile(lsof, ['-nPw', '-Fn'], { maxBuffer: 2 ** 28 }, (_, output) => {
      const names = output.split('\n').filter((line) => line.startsWith('n'));
      resolve(names.map((line) => line.slice(1)));
    });
  });
}
