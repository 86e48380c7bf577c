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
  /** The cleanup that has been asked for and has not begun. */
  #next: Promise<CleanupReport | undefined> | undefined;
  #asked = 0;

  constructor(
    private readonly home: Home,
    private readonly onlySmallWork: boolean,
  ) {}

  /** Runs `end`, which marks a session as ended, and then a cleanup. */
  async afterEnd(
    end: () => Promise<unknown>,
    signal?: AbortSignal,
  ): Promise<CleanupReport | undefined> {
    await this.#ends.add(() => this.#slice.yieldIfUsedUp().then(end));
    return (this.#next ??= this.#enqueue(async () => {
      // The sessions that are ending by now come first.
      await this.#ends.add(() => Promise.resolve());
      this.#next = undefined;
      return this.#clean(true, signal);
    }));
  }

  /** A start does not wait behind a cleanup of this process, which does the same work. */
  async atStart(signal?: AbortSignal): Promise<void> {
    if (this.#asked === 0) await this.#enqueue(() => this.#clean(false, signal));
  }

  #enqueue(cleanup: () => Promise<CleanupReport | undefined>): Promise<CleanupReport | undefined> {
    this.#asked++;
    return this.#cleanups.add(cleanup).finally(() => this.#asked--);
  }

  #clean(isEnd: boolean, signal?: AbortSignal): Promise<CleanupReport | undefined> {
    const { home, onlySmallWork } = this;
    return home.event(async (store, policy) => {
      await endDeadSessions(store);
      if (isEnd && (await policy.settings()).clean_at_session_end === 'always')
        store.pending.add(undefined);
      let isHandedOn = false;
      const handOn = () => {
        if (!isHandedOn) startDetached(home);
        isHandedOn = true;
      };
      // The agent may kill this process soon after the signal, so the other one starts at once.
      signal?.addEventListener('abort', handOn);
      try {
        const { report, isDone } = await cleanAutomatically(store, policy, {
          isEnd,
          onlySmallWork,
          signal,
        });
        if (!isDone) handOn();
        if (report) home.logger.info?.(automaticSummary(report));
        for (const { message } of report?.errors.slice(0, 3) ?? []) home.logger.warn?.(message);
        return report;
      } catch (error) {
        if (!hasErrorCode(error, 'locked')) throw error;
        handOn();
        return undefined;
      } finally {
        signal?.removeEventListener('abort', handOn);
      }
    }, signal);
  }
}
