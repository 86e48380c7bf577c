import fs from 'node:fs';
import path from 'node:path';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { errorMessage } from '@hermes/plugin-api';
import { isExpiredRecord, type KeyValueStore } from '@hermes/plugin-runtime';
import {
  DAY_MS,
  listFolder,
  makeFolder,
  readTextFile,
  replaceFile,
  sha256,
  temporaryFileOf,
  withLock,
} from '@hermes/system';

/** Holds the time of the last search for expired values. */
const SWEPT = 'swept';
/** The name of a value's file, which is also a part of the name of its temporary file. */
const VALUE_FILE = /[\da-f]{64}\.json/;

type Change = (text: string | undefined) => string | undefined;

/** The default store: a private file for each key, which is changed under a lock and replaced atomically. */
export class FileStore implements KeyValueStore {
  #sweeping: Promise<void> | undefined;
  #nextSweep = 0;

  constructor(
    private readonly folder: string,
    private readonly now: () => number,
    private readonly warn: (message: string) => void,
  ) {}

  get(key: string): string | undefined {
    return readTextFile(this.#fileOf(key));
  }

  set(key: string, value: string): Promise<void> {
    return this.update(key, () => value);
  }

  delete(key: string): Promise<void> {
    return this.update(key, () => undefined);
  }

  async update(key: string, change: Change): Promise<void> {
    const hasWritten = await this.#edit(this.#fileOf(key), change);
    if (!hasWritten || this.now() < this.#nextSweep) return;
    this.#nextSweep = this.now() + DAY_MS;
    this.#sweeping = this.#sweep().catch((error: unknown) => this.#warnOf(error));
  }

  /** Resolves when nothing runs in the background. */
  async idle(): Promise<void> {
    await this.#sweeping;
  }

  /** Returns whether the file changed. */
  async #edit(file: string, change: Change): Promise<boolean> {
    // A first attempt without the lock leaves no trace when there is nothing to change.
    const seen = readTextFile(file);
    const planned = change(seen);
    const temporary = temporaryFileOf(file);
    if (planned === seen && !fs.existsSync(temporary)) return false;
    makeFolder(this.folder);
    return withLock(file, async (lock) => {
      // What a killed writer has left must not outlast the value.
      fs.rmSync(temporary, { force: true });
      const current = readTextFile(file);
      const text = current === seen ? planned : change(current);
      if (text === current) return false;
      if (text === undefined) fs.rmSync(file);
      else await replaceFile(file, text, { beforeReplace: () => lock.assertHeld() });
      return true;
    });
  }

  /** Deletes the expired values. Of all the processes that share the folder, one does that each day. */
  async #sweep(): Promise<void> {
    const now = this.now();
    const claim: Change = (last) => (Math.abs(now - Number(last)) < DAY_MS ? last : String(now));
    if (!(await this.#edit(path.join(this.folder, SWEPT), claim))) return;
    const dropExpired: Change = (text) => (text && isExpiredRecord(text, now) ? undefined : text);
    const names = listFolder(this.folder).flatMap((name) => VALUE_FILE.exec(name)?.[0] ?? []);
    for (const name of new Set(names)) {
      await nextTurn();
      const file = path.join(this.folder, name);
      await this.#edit(file, dropExpired).catch((error: unknown) => this.#warnOf(error));
    }
  }

  #warnOf(error: unknown): void {
    this.warn(`Expired values could not be deleted: ${errorMessage(error)}`);
  }

  /** A key may be of any length and letter case, so its hash is the name. */
  #fileOf(key: string): string {
    return path.join(this.folder, `${sha256(key)}.json`);
  }
}
