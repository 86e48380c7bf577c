import fs from 'node:fs';
import path from 'node:path';
import { fileError, makeFolder, withLock, type Lock } from '@hermes/system';
import { lstat } from '../disk/paths';
import type { Queue } from '../disk/queue';
import { writePrivateFile } from '../disk/state-files';
import { AuditLog } from './audit-log';
import { Calls } from './calls';
import { Histories } from './history';
import { Pending } from './pending';
import { Notices } from './notices';
import { Forgotten } from './forgotten';
import { stateFolder } from './layout';
import { Ledger } from './ledger';
import { Sessions } from './sessions';

/** The state files of one home, the clock that dates what is in them, and the lock on them. */
export class Store {
  readonly folder: string;
  readonly log: AuditLog;
  readonly sessions: Sessions;
  readonly calls: Calls;
  readonly histories: Histories;
  readonly pending: Pending;
  readonly notices: Notices;

  /** Callers in one process wait for the lock in `queue`, instead of polling for it. `signal` ends a wait. */
  constructor(
    home: string,
    readonly now: () => number,
    private readonly queue: Queue,
    private readonly signal?: AbortSignal,
  ) {
    this.folder = stateFolder(home);
    this.log = new AuditLog(this.file('cleanup.log'), now);
    this.sessions = new Sessions(this.folder, now);
    this.calls = new Calls(this.file('commands'), this.sessions);
    this.histories = new Histories(this.file('history'));
    this.pending = new Pending(this.folder);
    this.notices = new Notices(this.folder);
  }

  file(name: string): string {
    return path.join(this.folder, name);
  }

  readLedger(): Ledger {
    return new Ledger(this.file('tracked.json'), this.log.warnings);
  }

  readForgotten(): Forgotten {
    return new Forgotten(this.file('forgotten.json'));
  }

  /** Returns true at most once in each period. The file `name` records the last time in its modification time. */
  isPeriodicTaskDue(name: string, periodMs: number): boolean {
    const [marker, now] = [this.file(name), this.now()];
    if (Math.abs(now - (lstat(marker)?.mtimeMs ?? 0)) < periodMs) return false;
    writePrivateFile(marker, '');
    fs.utimesSync(marker, now / 1000, now / 1000);
    return true;
  }

  /** Runs `action` under the one lock on the ledger, the forgotten paths and the trash. */
  locked<Result>(action: (lock: Lock) => Promise<Result>, signal = this.signal): Promise<Result> {
    const withLog = async (lock: Lock) => {
      await this.log.rotate();
      return action(lock).finally(() => this.log.flush());
    };
    return this.queue.add(() => {
      try {
        makeFolder(this.folder);
      } catch (error) {
        throw fileError('create', this.folder, error);
      }
      return withLock(this.file('tracked.json'), withLog, { signal });
    });
  }
}
