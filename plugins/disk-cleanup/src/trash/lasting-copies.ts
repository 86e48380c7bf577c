// A reboot may empty the temp folder. So what stays there because someone wants it has a copy in the home.
import fs from 'node:fs';
import path from 'node:path';
import { isAtOrBelow, listFolder, makeFolder, replaceFile, sha256 } from '@hermes/system';
import * as v from 'valibot';
import { identityOf } from '../disk/identity';
import { lstat } from '../disk/paths';
import { hasAmpleRoom } from '../disk/room';
import { sizeInLog } from '../disk/size';
import { jsonLine, readJsonLines } from '../disk/state-files';
import type { TimeSlice } from '../disk/time-slice';
import { measure } from '../guard/measure';
import type { Roots } from '../guard/roots';
import type { Store } from '../state/store';
import { copyDurably, isSpecial } from './move';
import { deletePermanently } from './purge';

const RECORD = 'record.json';

const CopyRecord = v.object({
  path: v.string(),
  /** The copy's name beside the record. */
  name: v.string(),
  size: v.number(),
  copiedAt: v.string(),
  /** The original's newest modification time. */
  modified: v.number(),
  /** The identity of the original's folder. After a reboot, the same path is another file. */
  folder: v.string(),
});
type CopyRecord = v.InferOutput<typeof CopyRecord>;

/** A copy in the home of something in a temp folder. */
export interface LastingCopy {
  /** Where the original is or was. */
  path: string;
  storedAt: string;
  size: number;
  copiedAt: string;
  /** The original is gone. */
  isOnlyCopy: boolean;
}

type Stored = LastingCopy & Pick<CopyRecord, 'modified'>;

/** Call the methods that write under the lock. */
export class LastingCopies {
  readonly #folder: string;

  constructor(private readonly store: Pick<Store, 'file' | 'now' | 'log'>) {
    this.#folder = store.file('kept');
  }

  /** The oldest first. */
  async list(slice: TimeSlice): Promise<Stored[]> {
    const copies = await slice.map(listFolder(this.#folder), (key) => {
      const [record] = readJsonLines(path.join(this.#folder, key, RECORD));
      if (!v.is(CopyRecord, record)) return [];
      const { name, folder, ...copy } = record;
      const storedAt = path.join(this.#folder, key, path.basename(name));
      const isOnlyCopy = !lstat(copy.path) || folderIdentity(copy.path) !== folder;
      return lstat(storedAt) ? { ...copy, storedAt, isOnlyCopy } : [];
    });
    return copies.flat().sort((a, b) => a.copiedAt.localeCompare(b.copiedAt));
  }

  /**
   * Copies those of the paths that are in a temp root, unless their copy is up to date. Returns the
   * ones that could not be copied.
   */
  async keep(files: string[], roots: Roots, slice: TimeSlice): Promise<string[]> {
    const inTemp = files.filter((file) => roots.isTemporary(file));
    if (inTemp.length === 0) return [];
    const copies = await this.list(slice);
    const current = copies.filter(({ isOnlyCopy }) => !isOnlyCopy);
    const holderOf = (file: string) => current.find((copy) => isAtOrBelow(copy.path, file))?.path;
    const failed: string[] = [];
    const tops = new Set(inTemp.map((file) => holderOf(file) ?? file));
    for await (const file of slice.eachUntilAborted(tops)) {
      const earlier = copies.filter((copy) => copy.path === file);
      const isCopied = await this.#copy(file, earlier, slice).catch((error: unknown) =>
        this.store.log.warnOf(error, 'keep a copy of', file),
      );
      if (!isCopied) failed.push(file);
    }
    return failed;
  }

  async remove({ storedAt }: Pick<LastingCopy, 'storedAt'>): Promise<void> {
    await deletePermanently(path.dirname(storedAt), true, 0);
  }

  /** Returns false if the home's disk lacks the room. */
  async #copy(file: string, earlier: Stored[], slice: TimeSlice): Promise<boolean> {
    const stats = lstat(file);
    if (!stats || isSpecial(stats)) return true;
    const { size, modified } = await measure(file, stats, slice);
    const isUpToDate = (copy: Stored) =>
      !copy.isOnlyCopy && copy.size === size && copy.modified === modified;
    if (slice.isAborted || earlier.some(isUpToDate)) return true;
    if (!hasAmpleRoom(path.dirname(this.#folder), size)) return false;

    const folder = folderIdentity(file);
    const place = path.join(this.#folder, sha256(`${folder}:${file}`).slice(0, 16));
    makeFolder(place);
    // The earlier copy goes only when the record names the new one.
    const highest = Math.max(0, ...listFolder(place).map((name) => parseInt(name) || 0));
    const name = `${highest + 1}${path.extname(file).slice(0, 20)}`;
    fs.renameSync(await copyDurably(file, place), path.join(place, name));
    const copiedAt = new Date(this.store.now()).toISOString();
    const record: CopyRecord = { path: file, name, size, copiedAt, modified, folder };
    await replaceFile(path.join(place, RECORD), jsonLine(record));
    for (const old of listFolder(place).filter((each) => each !== name && each !== RECORD)) {
      const stale = path.join(place, old);
      await deletePermanently(stale, fs.lstatSync(stale).isDirectory(), size);
    }
    this.store.log.add(`COPIED: ${file} (${sizeInLog(size)}, to outlast a reboot)`);
    return true;
  }
}

function folderIdentity(file: string): string {
  return identityOf(fs.lstatSync(path.dirname(file)));
}
