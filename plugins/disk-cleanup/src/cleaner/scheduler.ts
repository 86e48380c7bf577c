import { hasErrorCode } from '@hermes/system';
import type { CleanupReport } from '../apply/report';
import { Queue } from '../disk/queue';
import { TimeSlice } from '../disk/time-slice';
import { automaticSummary, cleanAutomatically } from '../operations/automatic-cleanup';
import { endDeadSessions } from '../operations/end-session';
import { startDetached } from './detached';
import type { Home } from './home';

/** Runs one cleaner's automatic cleanups. Sessions that end together, as when a host closes, share one. */
export class CleanupScheduler {
  readonly #ends = new Queue();
  readonly #cleanups = new Queue();
  readonly #slice = new TimeSlice();
  /** The cleanup that is queued and has not begun. */
  #next: Promise<CleanupReport | undefined> | undefined;
  #queued = 0;

  constructor(
    private readonly home: Home,
    private readonly onlySmallWork: boolean,
  ) {}

  /** Runs `end`, which marks a session as ended, and then a cleanup. */
  async afterEnd(end: () => Promise<unknown>, signal?: AbortSignal) {
    await this.#ends.add(() => this.#slice.yieldIfUsedUp().then(end));
    return (this.#next ??= this.#enqueue(async () => {
      // Wait for the sessions that are already ending, so that they share this cleanup.
      await this.#ends.add(() => Promise.resolve());
      this.#next = undefined;
      return this.#clean(true, signal);
    }));
  }

  /** A start does not wait behind a cleanup of this process, which does the same work. */
  async atStart(signal?: AbortSignal): Promise<void> {
    if (this.#queued === 0) await this.#enqueue(() => this.#clean(false, signal));
  }

  #enqueue(cleanup: () => Promise<CleanupReport | undefined>): Promise<CleanupReport | undefined> {
    this.#queued++;
    return this.#cleanups.add(cleanup).finally(() => this.#queued--);
  }

  #clean(isEnd: boolean, signal?: AbortSignal): Promise<CleanupReport | undefined> {
    const { home, onlySmallWork } = this;
    return home.event(async (store, policy) => {
      await endDeadSessions(store);
      if (isEnd && (await policy.settings()).clean_at_session_end === 'always')
        store.pending.add(undefined);
      let isDetached = false;
      const detach = () => {
        if (!isDetached) startDetached(home);
        isDetached = true;
      };
      // The agent may kill this process soon after the signal, so the detached process starts at once.
      signal?.addEventListener('abort', detach);
      try {
        const options = { isEnd, onlySmallWork, signal };
        const { report, isDone } = await cleanAutomatically(store, policy, options);
        if (!isDone) detach();
        if (report) home.logger.info?.(automaticSummary(report));
        for (const { message } of report?.errors.slice(0, 3) ?? []) home.logger.warn?.(message);
        return report;
      } catch (error) {
        if (!hasErrorCode(error, 'locked')) throw error;
        detach();
        return undefined;
      } finally {
        signal?.removeEventListener('abort', detach);
      }
    }, signal);
  }
}
