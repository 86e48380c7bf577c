import path from 'node:path';
import { fileError, withLock, type Lock } from '@hermes/config';
import type { Queue } from '../disk/queue';
import { makePrivateFolder } from '../disk/state-files';
import { AuditLog } from './audit-log';
import { Forgotten } from './forgotten';
import { stateFolder } from './layout';
import { Ledger } from './ledger';
import { Sessions } from './sessions';

/** The state files of one home, the clock that dates what is in them, and the lock on them. */
export class Store {
  readonly folder: string;
  readonly log: AuditLog;
  readonly sessions: Sessions;

  /** Callers in one process wait for the lock in `queue`, instead of polling for it. */
  constructor(
    home: string,
    readonly now: () => number,
    private readonly queue: Queue,
  ) {
    this.folder = stateFolder(home);
    this.log = new AuditLog(this.file('cleanup.log'), now);
    this.sessions = new Sessions(this.file('sessions'), now);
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

  /** Runs `action` under the one lock on the ledger, the forgotten paths and the trash. */
  locked<Result>(action: (lock: Lock) => Promise<Result>, signal?: AbortSignal): Promise<Result> {
    const withLog = async (lock: Lock) => {
      await this.log.rotate();
      return action(lock).finally(() => this.log.flush());
    };
    return this.queue.add(() => {
      try {
        makePrivateFolder(this.folder);
      } catch (error) {
        throw fileError('create', this.folder, error);
      }
      return withLock(this.file('tracked.json'), withLog, { signal });
    });
  }
}
