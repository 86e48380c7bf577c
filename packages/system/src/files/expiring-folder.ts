import fs from 'node:fs';
import path from 'node:path';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { DAY_MS } from '../deadlines';
import { ignoring, isSystemError } from '../errors';
import { sha256 } from '../text/sha256';
import { listFolder } from './folders';

/** The 35 days of a session's stored values, and one more, as a use is recorded only once a day. */
const MAX_IDLE_MS = 36 * DAY_MS;
const ENTRY = /^[\da-f]{32}(\.\w+)?$/;

/** A folder with an entry for each conversation. One that never ends loses its entry after 35 idle days. */
export class ExpiringFolder {
  #nextSweep = 0;
  #sweeping: Promise<void> | undefined;

  constructor(
    private readonly folder: string,
    private readonly extension = '',
  ) {}

  /** The path of a key's file or folder, which need not exist. This counts as a use of it, and starts a sweep. */
  use(key: string, group?: string): string {
    const name = (group === undefined ? '' : prefixOf(group)) + sha256(key);
    const entry = path.join(this.folder, name.slice(0, 32) + this.extension);
    const now = new Date();
    if (idleMs(entry) > DAY_MS) ignoring(isSystemError, () => fs.lutimesSync(entry, now, now));
    void this.sweep();
    return entry;
  }

  /** Deletes every entry that was used with this group. */
  async removeGroup(group: string): Promise<void> {
    const prefix = prefixOf(group);
    for (const name of listFolder(this.folder).filter((each) => each.startsWith(prefix)))
      await fs.promises.rm(path.join(this.folder, name), { recursive: true, force: true });
  }

  /** Deletes the expired entries, at most once a day. It never rejects: what fails is tried the next day. */
  async sweep(): Promise<void> {
    if (Date.now() >= this.#nextSweep) {
      this.#nextSweep = Date.now() + DAY_MS;
      this.#sweeping = this.#removeExpired();
    }
    await this.#sweeping;
  }

  async #removeExpired(): Promise<void> {
    const [names] = await Promise.allSettled([fs.promises.readdir(this.folder)]);
    if (names.status === 'rejected') return;
    for (const name of names.value.filter((each) => ENTRY.test(each))) {
      await nextTurn();
      const entry = path.join(this.folder, name);
      if (idleMs(entry) > MAX_IDLE_MS)
        await Promise.allSettled([fs.promises.rm(entry, { recursive: true, force: true })]);
    }
  }
}

// A host in JavaScript may name its users by number.
const prefixOf = (group: string) => sha256(`group ${group}`).slice(0, 16);

function idleMs(entry: string): number {
  const stats = ignoring(isSystemError, () => fs.lstatSync(entry, { throwIfNoEntry: false }));
  return stats ? Date.now() - stats.mtimeMs : 0;
}
