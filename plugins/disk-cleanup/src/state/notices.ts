// What automatic cleanups did that the user has not been told yet.
import fs from 'node:fs';
import * as v from 'valibot';
import { lstat } from '../disk/paths';
import { appendJsonLine, readJsonLines } from '../disk/state-files';
import { succeeds } from '../disk/succeeds';

const Notice = v.object({
  /** The cleanup's batch in the trash. Its items are counted when the notice is shown, as some may be restored by then. */
  batch: v.optional(v.number()),
  /** What was deleted permanently. */
  deleted: v.object({ count: v.number(), size: v.number() }),
  kept: v.array(v.string()),
});
export type Notice = v.InferOutput<typeof Notice>;

export class Notices {
  constructor(private readonly file: string) {}

  add(notice: Notice): void {
    appendJsonLine(this.file, notice);
  }

  /** Removes the notices and returns them. If several processes ask at once, only one gets them. */
  take(): Notice[] {
    if (!lstat(this.file)) return [];
    const taken = `${this.file}.${process.pid}`;
    if (!succeeds(() => fs.renameSync(this.file, taken), 'ENOENT')) return [];
    const notices = readJsonLines(taken).filter((line) => v.is(Notice, line));
    fs.rmSync(taken);
    return notices;
  }
}
