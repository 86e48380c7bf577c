// What automatic cleanups did that the user has not been told yet.
import fs from 'node:fs';
import path from 'node:path';
import * as v from 'valibot';
import { lstat } from '../disk/paths';
import { appendJsonLine, readJsonLines } from '../disk/state-files';
import { succeeds } from '../disk/succeeds';

/** Some agents show no notices, so past this size only the latest are kept. */
const LIMIT = { bytes: 256 * 1024, notices: 20 };

const Paths = v.array(v.string());

const Notice = v.object({
  /** The cleanup's id. Its items are counted when the notice is shown, as some may be restored by then. */
  cleanup: v.optional(v.string()),
  /** An earlier release names its cleanup by this number. */
  batch: v.optional(v.number()),
  /** The sessions that it cleaned up after. */
  sessions: v.optional(
    v.array(v.object({ agent: v.optional(v.string()), cwd: v.optional(v.string()) })),
  ),
  /** For each scratch folder that went whole: its largest entries. */
  largest: v.optional(v.record(v.string(), Paths)),
  /** What was deleted permanently. */
  deleted: v.object({ count: v.number(), size: v.number() }),
  kept: Paths,
  /** What was kept in a temp folder, and has no lasting copy. */
  uncopied: v.optional(Paths),
});
export type Notice = v.InferOutput<typeof Notice>;

export class Notices {
  readonly #file: string;
  /** The hook of an earlier release would take our notices from its file, and not find their cleanups. */
  readonly #legacyFile: string;

  constructor(stateFolder: string) {
    this.#file = path.join(stateFolder, 'notices-2.jsonl');
    this.#legacyFile = path.join(stateFolder, 'notices.jsonl');
  }

  add(notice: Notice): void {
    const isFull = (lstat(this.#file)?.size ?? 0) > LIMIT.bytes;
    const latest = isFull ? takeFrom(this.#file).slice(-LIMIT.notices) : [];
    for (const each of [...latest, notice]) appendJsonLine(this.#file, each);
  }

  /** Removes the notices and returns them. If several processes ask at once, only one gets them. */
  take(): Notice[] {
    return [this.#legacyFile, this.#file].flatMap(takeFrom);
  }
}

function takeFrom(file: string): Notice[] {
  if (!lstat(file)) return [];
  const taken = `${file}.${process.pid}`;
  if (!succeeds(() => fs.renameSync(file, taken), 'ENOENT')) return [];
  const notices = readJsonLines(taken).filter((line) => v.is(Notice, line));
  fs.rmSync(taken);
  return notices;
}
