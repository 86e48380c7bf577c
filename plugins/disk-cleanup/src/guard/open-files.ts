import fs from 'node:fs';
import path from 'node:path';
import { ignoring, isSystemError } from '@hermes/system';
import type { TimeSlice } from '../disk/time-slice';
import { pathsNamedBy, programOf } from './command-lines';

const FRESH_SECONDS = 1;

/** The files that running processes have open, run or name on their command lines, and their working folders, as far as the system shows them. */
export class OpenFiles {
  /** Each such path, and every folder above it. */
  #paths = new Set<string>();
  #programs = new Set<string>();
  #readAt = -Infinity;

  /** Whether a path, or anything below it, was in use at the last `refresh`. */
  has(file: string): boolean {
    return this.#paths.has(file);
  }

  /** Whether a program of this name was running at the last `refresh`. On Windows that is not known. */
  mayBeRunning(program: string): boolean {
    return process.platform === 'win32' || this.#programs.has(program);
  }

  /** Makes the next `refresh` look again. */
  expire(): void {
    this.#readAt = -Infinity;
  }

  async refresh(slice: TimeSlice): Promise<void> {
    if (process.uptime() - this.#readAt <= FRESH_SECONDS) return;
    const { files, commands } =
      process.platform === 'linux' ? await fromProc(slice) : await fromPrograms();
    this.#programs = new Set(commands.map(programOf));
    this.#paths = new Set();
    for (const file of files.filter((each) => path.isAbsolute(each)))
      for (let each = file; !this.#paths.has(each); each = path.dirname(each))
        this.#paths.add(each);
    this.#readAt = process.uptime();
  }
}

interface Processes {
  files: string[];
  /** The words of each command line. */
  commands: string[][];
}

async function fromProc(slice: TimeSlice): Promise<Processes> {
  const files: string[] = [];
  const commands: string[][] = [];
  for (const pid of visible(() => fs.readdirSync('/proc')).filter((name) => /^\d+$/.test(name))) {
    const args = visible(() => fs.readFileSync(`/proc/${pid}/cmdline`, 'utf8').split('\0'));
    // A kernel thread, or a process that has exited, has no command line and no files.
    if (args.length === 1 && args[0] === '') continue;
    if (pid !== String(process.pid)) {
      const [cwd] = visible(() => [fs.readlinkSync(`/proc/${pid}/cwd`)]);
      for (const file of pathsNamedBy(args.filter(Boolean), cwd)) files.push(file);
      if (cwd) commands.push(args);
      await slice.yieldIfUsedUp();
    }
    const descriptors = visible(() => fs.readdirSync(`/proc/${pid}/fd`)).map((fd) => `fd/${fd}`);
    // Another user's process shows none.
    if (descriptors.length === 0) continue;
    for await (const link of slice.each(['cwd', 'exe', ...descriptors])) {
      files.push(...visible(() => [fs.readlinkSync(`/proc/${pid}/${link}`)]));
    }
  }
  return { files, commands };
}

/** Processes come and go while /proc is read, and those of other users cannot be read. */
function visible(read: () => string[]): string[] {
  return ignoring(isSystemError, read) ?? [];
}

/** Windows has no lsof, and itself refuses to move most files that are open. */
async function fromPrograms(): Promise<Processes> {
  if (process.platform === 'win32') return { files: [], commands: [] };
  const lsof = process.platform === 'darwin' ? '/usr/sbin/lsof' : 'lsof';
  const [open, commands] = await Promise.all([
    linesOf(lsof, ['-nPw', '-Fn']),
    linesOf('/bin/ps', ['-Aww', '-o', 'pid=', '-o', 'args=']),
  ]);
  const others = commands.filter((line) => parseInt(line) !== process.pid);
  const files = open
    .flatMap((line) => (line.startsWith('n') ? line.slice(1) : []))
    .concat(others.flatMap((line) => pathsNamedBy([line], undefined)));
  return { files, commands: others.map((line) => line.trim().split(/\s+/).slice(1)) };
}

function linesOf(program: string, args: string[]): Promise<string[]> {
  const { execFile } = process.getBuiltinModule('node:child_process');
  return new Promise((resolve) => {
    // lsof fails if it cannot inspect even one process, but its list of the others is still valid.
    execFile(program, args, { maxBuffer: 2 ** 28 }, (_, output) => resolve(output.split('\n')));
  });
}
