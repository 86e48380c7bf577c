import type { ChildProcess, SpawnOptions } from 'node:child_process';
import { ignoring } from '../errors';
import { closeIdleWatchdog, startWatchdog, unwatch, watch } from './watchdog';

/** A child process, with all that it starts. */
export interface ProcessGroup {
  readonly child: ChildProcess;
  /** False once the child and all that it started have ended. */
  readonly isRunning: boolean;
  /** Sends all of them SIGTERM, and SIGKILL to those left after `graceMs`. */
  stop(graceMs?: number): Promise<void>;
}

// Windows has no process groups. There, Node itself ends its children when it dies.
const HAS_GROUPS = process.platform !== 'win32';
const LEFTOVER_CHECK_MS = 500;
const STOP_CHECK_MS = 10;

/** Starts a process in a group of its own, which also ends when this process dies. */
export function spawnGroup(
  command: string,
  args: readonly string[],
  options: Pick<SpawnOptions, 'cwd' | 'env' | 'stdio'>,
): ProcessGroup {
  // Most users of this package start no process, and loading the module takes time.
  const { spawn } = process.getBuiltinModule('node:child_process');
  if (HAS_GROUPS) startWatchdog();
  const child = spawn(command, args, { ...options, detached: HAS_GROUPS, windowsHide: true });
  /** Unset if the process did not start, and from when its group is empty. */
  let id = child.pid;
  if (id !== undefined && HAS_GROUPS) watch(id);

  function forget(): void {
    if (id !== undefined) unwatch(id);
    id = undefined;
  }

  /** Returns whether any process was there to get the signal. */
  function send(signal: NodeJS.Signals | 0): boolean {
    if (id === undefined) return false;
    const group = -id;
    const kill = () => (HAS_GROUPS ? process.kill(group, signal) : child.kill(signal));
    if (ignoring(['ESRCH', 'EPERM'], kill)) return true;
    forget();
    return false;
  }

  function checkLeftovers(): void {
    if (send(0)) setTimeout(checkLeftovers, LEFTOVER_CHECK_MS).unref();
  }
  // The check is deferred, so that whoever waits for the child is served first.
  child.once('exit', () => setTimeout(checkLeftovers, 0));

  return {
    child,
    get isRunning() {
      return id !== undefined;
    },
    async stop(graceMs = 1000) {
      const deadline = performance.now() + graceMs;
      send('SIGTERM');
      while (send(0) && performance.now() < deadline) {
        await new Promise((resolve) => setTimeout(resolve, STOP_CHECK_MS));
      }
      send('SIGKILL');
      forget();
      closeIdleWatchdog();
    },
  };
}
