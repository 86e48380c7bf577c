import fs from 'node:fs';
import path from 'node:path';
import { hasErrorCode, ignoring, isSystemError, processStamp } from '@hermes/system';

const SHELLS = /^-?(sh|bash|dash|ash|zsh|ksh|fish)$/;
const INTERPRETERS = /^(node|python[\d.]*)$/;

/** The running agent that started a hook. */
export interface AgentProcess {
  pid: number;
  /** Tells it from a later process with the same id. */
  stamp: string;
  args: string[];
}

/**
 * Finds the agent that runs this hook: the first ancestor that is no shell, if it has the agent's
 * name. Anything else may be a wrapper that exits with the hook, which would end a live session.
 * Only Linux has /proc; elsewhere this finds nothing.
 */
export function findAgentProcess(
  program: string,
  parentPid = process.ppid,
): AgentProcess | undefined {
  try {
    for (let pid = parentPid; pid > 0;) {
      const [first = '', ...args] = fs.readFileSync(`/proc/${pid}/cmdline`, 'utf8').split('\0');
      const executable = path.basename(first);
      if (SHELLS.test(executable)) {
        pid = Number(/^PPid:\s*(\d+)/m.exec(fs.readFileSync(`/proc/${pid}/status`, 'utf8'))?.[1]);
        continue;
      }
      const script = INTERPRETERS.test(executable) && args.find((word) => !word.startsWith('-'));
      const isAgent = path.parse(script || first).name === program;
      return isAgent ? { pid, stamp: processStamp(pid), args } : undefined;
    }
  } catch (error) {
    if (!hasErrorCode(error, 'ENOENT', 'ESRCH', 'EACCES', 'EPERM')) throw error;
  }
  return undefined;
}

/** Whether both its input and its output are a terminal. */
export function hasTerminal({ pid }: AgentProcess): boolean {
  return [0, 1].every((descriptor) => {
    const target = ignoring(isSystemError, () => fs.readlinkSync(`/proc/${pid}/fd/${descriptor}`));
    return /^\/dev\/(pts|tty)/.test(target ?? '');
  });
}
