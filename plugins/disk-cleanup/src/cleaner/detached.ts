// A cleanup that does not fit in the agent's time goes on in a process of its own.
import fs from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { hasErrorCode, withLock } from '@hermes/system';
import { cleanAutomatically } from '../operations/automatic-cleanup';
import type { Policy } from '../guard/policy';
import type { Store } from '../state/store';
import { Home } from './home';
import type { CleanerOptions } from './types';

/** Holds the options of the cleaner that started the process, so that the same settings apply there. */
const JOB_VARIABLE = 'HERMES_CLEANUP_JOB';
/** Each wait for the lock is 30 seconds. */
const MAX_LOCK_WAITS = 120;

type Job = Partial<{ options: CleanerOptions; clockOffset: number }>;

/** Starts the detached process. Where there is no Node or no bundle to start, the next start or end does its work. */
export function startDetached(from: Home): void {
  const { home, env, now, tempDirs, overrides, ignoresConfigFile, logger } = from;
  const script = fileURLToPath(new URL('hook.cjs', import.meta.url));
  if (!/^node/i.test(path.basename(process.execPath)) || !fs.existsSync(script)) return;
  const [settings, direct] = overrides;
  const job = {
    options: { ...(direct as object), settings, home, tempDirs, ignoresConfigFile },
    clockOffset: now() - Date.now(),
  };
  process
    .getBuiltinModule('node:child_process')
    .spawn(process.execPath, [script, 'finish-cleanup'], {
      // It must keep no folder in use, and no pipe of the agent's open.
      cwd: path.parse(script).root,
      stdio: 'ignore',
      detached: true,
      windowsHide: true,
      env: { ...env, [JOB_VARIABLE]: JSON.stringify(job) },
    })
    .on('error', (error) =>
      logger.warn?.(`Cannot go on with the cleanup in the background: ${error.message}`),
    )
    .unref();
}

/** The entry point of the detached process, which gets its options from `startDetached`. */
export function finishInBackground(): Promise<void> {
  const job = JSON.parse(process.env[JOB_VARIABLE] ?? '{}') as Job;
  const now = () => Date.now() + (job.clockOffset ?? 0);
  return new Home({ ...job.options, now }).event(finishPending);
}

/** The work of the detached process. One runs at a time for a home, and also handles the requests that arrive meanwhile. */
async function finishPending(store: Store, policy: Policy): Promise<void> {
  const tried = new Set<string>();
  const clean = () => cleanAutomatically(store, policy, { isEnd: true });
  const cleanWhenFree = async () => {
    for (const name of store.pending.due()) tried.add(name);
    for (let waits = 0; waits < MAX_LOCK_WAITS; waits++) if (await unlessLocked(clean)) return;
  };
  const runAlone = () => withLock(store.file('detached'), cleanWhenFree, { timeoutMs: 0 });
  do {
    // If another process holds this lock, it checks for new requests after releasing it.
    if (!(await unlessLocked(runAlone))) return;
  } while (store.pending.due().some((name) => !tried.has(name)));
}

/** Returns false if the action failed because a lock is held. */
async function unlessLocked(action: () => Promise<unknown>): Promise<boolean> {
  try {
    await action();
    return true;
  } catch (error) {
    if (hasErrorCode(error, 'locked')) return false;
    throw error;
  }
}
