// How a client tells a busy host from a hung one. The host keeps the modification time of its record
// in the future. Before work that may block its event loop, it moves that time past the work's deadline.
import fs from 'node:fs';
import { ignoring, isSystemError } from '@hermes/system';

/** Hosts renew their lease, and clients check it, this often. */
export const LEASE_CHECK_MS = 1000;
/** A host is hung when this many checks in a row find no lease. One is not enough: the machine may have slept. */
export const MISSED_CHECKS = 5;
/** Stands in for a deadline that is lifted. */
const UNLIMITED_MS = 60_000;

export function hasLease(file: string): boolean {
  return (fs.statSync(file, { throwIfNoEntry: false })?.mtimeMs ?? 0) > Date.now();
}

/** The host's side. An idle host writes nothing. */
export class Lease {
  readonly #work = new Set<{ ms: number; overdueAt: number }>();
  #untilSeconds = 0;

  constructor(private readonly file: string) {}

  /**
   * Announces work that may block for this long, or with 0, work of any length that does not block.
   * Call the result when the work is over.
   */
  hold(ms: number): () => void {
    const overdueAt = ms > 0 ? performance.now() + ms : Infinity;
    const work = { ms: Number.isFinite(ms) ? ms : UNLIMITED_MS, overdueAt };
    this.#work.add(work);
    if (endOf(work.ms) > this.#untilSeconds) this.#write(endOf(work.ms));
    return () => void this.#work.delete(work);
  }

  /** Extends the lease for the work that is under way, and shortens it when longer work has finished. */
  renew(): void {
    // Work that has timed out may never report its end, so it is dropped here.
    for (const work of this.#work) if (work.overdueAt < performance.now()) this.#work.delete(work);
    const until = endOf([...this.#work].reduce((longest, { ms }) => Math.max(longest, ms), 0));
    if (this.#work.size > 0 || until < this.#untilSeconds) this.#write(until);
  }

  #write(seconds: number): void {
    this.#untilSeconds = seconds;
    // If the record is gone, the host is about to end.
    ignoring(isSystemError, () => fs.utimesSync(this.file, seconds, seconds));
  }
}

const endOf = (ms: number) => Math.ceil((Date.now() + ms + LEASE_CHECK_MS) / 1000);
