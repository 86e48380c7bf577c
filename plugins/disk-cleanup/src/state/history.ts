// What is known of a session beyond its end: when its calls ran, what its replies named, and what its
// end removed. A history is only appended to, and is not read at a tool call of a running session.
import fs from 'node:fs';
import path from 'node:path';
import { listFolder } from '@hermes/system';
import * as v from 'valibot';
import { StoredOriginal } from '../disk/original';
import { lstat } from '../disk/paths';
import { appendJsonLine, readJsonLines } from '../disk/state-files';
import type { TimeSlice } from '../disk/time-slice';
import { isEntry, type Entry } from './entry';
import { sessionKey } from './layout';

const Names = v.array(v.string());

/** A call begins. Its names are those of top-level entries of the scratch folder. */
const CallStart = v.object({
  type: v.literal('call'),
  key: v.string(),
  at: v.number(),
  /** The only entries that it may write in. Missing for a command that may write in any. */
  writes: v.optional(Names),
  /** For a command: the entries that it may go on filling in the background, as digests. Earlier releases stored names. */
  fills: Names,
  isBackground: v.boolean(),
  /** The entries that it moves in from elsewhere. */
  movesIn: Names,
  /** It moves files that cannot be named. */
  mayMove: v.boolean(),
  /** It moves such files to the top of the folder, so any entry that changes during it may be one. */
  movesToTop: v.optional(v.boolean()),
  /** What it copies. With no `entry`, any entry that changes during it may be the copy. */
  copies: v.optional(
    v.array(
      v.object({ entry: v.optional(v.string()), originals: v.optional(v.array(StoredOriginal)) }),
    ),
  ),
  /** The files that it names and may overwrite, with the times that they had. */
  before: v.array(
    v.object({
      entry: v.string(),
      born: v.optional(v.number()),
      modified: v.number(),
      changed: v.number(),
    }),
  ),
});
export type CallStart = v.InferOutput<typeof CallStart>;

const Removal = v.object({
  path: v.string(),
  /** Missing if it was deleted permanently. */
  storedAt: v.optional(v.string()),
  entry: v.optional(v.custom<Entry>(isEntry)),
});
export type Removal = v.InferOutput<typeof Removal>;

const Event = v.variant('type', [
  v.object({ type: v.literal('scratch'), id: v.string(), folder: v.string() }),
  CallStart,
  v.object({
    type: v.literal('call-end'),
    key: v.string(),
    at: v.number(),
    isBlocked: v.boolean(),
    /** When it began to run, if that was long after its start, as with a wait for approval. */
    from: v.optional(v.number()),
  }),
  v.object({ type: v.literal('turn-end'), at: v.number(), named: Names }),
  // Tracked files that a reply named. They have left the ledger.
  v.object({ type: v.literal('handed-over'), paths: Names }),
  // Until `lateUntil`, a turn that `process` starts does not resume the session.
  v.object({
    type: v.literal('end'),
    at: v.number(),
    process: v.optional(v.string()),
    lateUntil: v.optional(v.number()),
  }),
  // This is written before the items move, so some of them may still be in place.
  v.object({ type: v.literal('removed'), items: v.array(Removal) }),
  v.object({ type: v.literal('resume'), from: v.number(), to: v.number() }),
]);
export type HistoryEvent = v.InferOutput<typeof Event>;

export interface History {
  events: HistoryEvent[];
  lastEventAt: number;
  scratch?: { id: string; folder: string };
  /** Its latest end, unless it has resumed since. */
  end?: Extract<HistoryEvent, { type: 'end' }>;
  /** What was removed since it last resumed. */
  removed: Removal[];
  /** The tracked files that its replies named. */
  handedOver: string[];
}

export class Histories {
  constructor(private readonly folder: string) {}

  add(id: string, event: HistoryEvent): void {
    this.addByKey(sessionKey(id), event);
  }

  addByKey(key: string, event: HistoryEvent): void {
    appendJsonLine(this.#file(key), event);
  }

  read(id: string): History | undefined {
    return this.readByKey(sessionKey(id));
  }

  readByKey(key: string): History | undefined {
    const stats = lstat(this.#file(key));
    if (!stats) return undefined;
    const events = readJsonLines(this.#file(key)).filter((line) => v.is(Event, line));
    const sinceResume = events.slice(events.findLastIndex(({ type }) => type === 'resume') + 1);
    return {
      events,
      lastEventAt: stats.mtimeMs,
      scratch: events.findLast((event) => event.type === 'scratch'),
      end: sinceResume.findLast((event) => event.type === 'end'),
      removed: sinceResume.flatMap((event) => (event.type === 'removed' ? event.items : [])),
      handedOver: events.flatMap((event) => (event.type === 'handed-over' ? event.paths : [])),
    };
  }

  keys(): string[] {
    return listFolder(this.folder).map((name) => path.basename(name, '.jsonl'));
  }

  list(slice: TimeSlice): Promise<{ key: string; writtenAt: number }[]> {
    return slice.map(this.keys(), (key) => ({
      key,
      writtenAt: lstat(this.#file(key))?.mtimeMs ?? 0,
    }));
  }

  remove(key: string): void {
    fs.rmSync(this.#file(key), { force: true });
  }

  #file(key: string): string {
    return path.join(this.folder, `${key}.jsonl`);
  }
}
