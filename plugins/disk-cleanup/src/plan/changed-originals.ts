import fs from 'node:fs';
import { ignoring, isSystemError } from '@hermes/system';
import { versionOf, type Original } from '../disk/original';
import type { TimeSlice } from '../disk/time-slice';
import { walk } from '../disk/walk';
import { isRebuildable } from '../guard/rebuildable';

/** Finds the originals that have gone or changed, so that their copies may be the only ones. */
export class ChangedOriginals {
  readonly #known = new Map<string, boolean>();

  constructor(private readonly slice: TimeSlice) {}

  /** Returns a sentence on the first of them that has gone or changed, if one has. */
  async describeFirst(originals: Original[]): Promise<string | undefined> {
    for (const original of originals) {
      const key = JSON.stringify(original);
      if (!this.#known.has(key)) this.#known.set(key, await this.#isChanged(original));
      if (this.#known.get(key))
        return `it was copied from ${original.path}, which has since gone or changed`;
    }
    return undefined;
  }

  /** What cannot be examined counts as changed. */
  async #isChanged({ path, version, at }: Original): Promise<boolean> {
    const stats = ignoring(isSystemError, () => fs.statSync(path));
    if (!stats || versionOf(stats) !== version) return true;
    if (!stats.isDirectory()) return false;
    const changed: string[] = [];
    await walk(path, this.slice, {
      visit(file, own) {
        if (changed.length > 0 || (own.isDirectory() && isRebuildable(file))) return false;
        if (own.ctimeMs >= at) changed.push(file);
        return true;
      },
      onError: (file) => changed.push(file),
    });
    return changed.length > 0 || this.slice.isAborted;
  }
}
