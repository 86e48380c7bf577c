// Each event of an attached agent is a new process, and they overlap. So a session is a folder with
// a file of facts that is only appended to, and a snapshot for each call in flight. It needs no lock.
import fs from 'node:fs';
import path from 'node:path';
import { processState, sha256 } from '@hermes/config';
import { isRecord } from '@hermes/plugin-api';
import * as v from 'valibot';
import { jsonLine } from '../disk/json';
import { lstat, namesIn } from '../disk/paths';
import { makePrivateFolder, readJsonLines, writePrivateFile } from '../disk/state-files';

export const SESSION_IDLE_MS = 24 * 3_600_000;

/** A call that may put files in a place without creating them: by a move, a link or unpacking. */
export const Placement = v.object({
  at: v.number(),
  /** When the call ended, if it has. */
  until: v.optional(v.number()),
  /** Paths, or bare names where the folder is not known. */
  movedTo: v.array(v.string()),
  unpacks: v.boolean(),
});
export type Placement = v.InferOutput<typeof Placement>;

const Facts = v.object({
  id: v.optional(v.string()),
  /** When it began, by the real clock. Known only from a start event. */
  startedAt: v.optional(v.number()),
  /** The stamp of the process that hosts it, if that process lives as long as the session. */
  host: v.nullish(v.string()),
  /** When it ended, by the real clock. */
  endedAt: v.nullish(v.number()),
  /** Its host sends the event before a call, so a call with no snapshot proves nothing. */
  sendsBefore: v.optional(v.boolean()),
  /** Where its terminal last was. */
  shellCwd: v.optional(v.string()),
  claimsTests: v.optional(v.boolean()),
  firstCommandAt: v.optional(v.number()),
  scratch: v.nullish(v.string()),
  scratchSince: v.nullish(v.number()),
  /** Absent files that background commands named, each with that command's start. */
  awaited: v.nullish(v.record(v.string(), v.nullable(v.number()))),
  /** Its finished calls that moved or unpacked files in a root. */
  displacements: v.optional(v.record(v.string(), Placement)),
});
export type SessionFacts = v.InferOutput<typeof Facts>;

export interface SessionRecord extends SessionFacts {
  lastEventAt: number;
  folder: string;
}

function fileName(id: string): string {
  return /^[\w-]{1,80}$/.test(id) ? id : `~${sha256(id).slice(0, 32)}`;
}

/** A fact that is a map grows by each line, and a null takes a key out. */
function merge(known: unknown, news: Record<string, unknown>): Record<string, unknown> {
  const merged = isRecord(known) ? known : {};
  for (const [key, value] of Object.entries(news)) {
    if (value === null) Reflect.deleteProperty(merged, key);
    else merged[key] = value;
  }
  return merged;
}

export class Sessions {
  constructor(
    private readonly folder: string,
    private readonly now: () => number,
  ) {}

  read(id: string): SessionRecord | undefined {
    return this.#readFolder(path.join(this.folder, fileName(id)));
  }

  all(): SessionRecord[] {
    return namesIn(this.folder).flatMap(
      (name) => this.#readFolder(path.join(this.folder, name)) ?? [],
    );
  }

  isRunning({ endedAt, host, lastEventAt }: SessionRecord): boolean {
    if (endedAt || this.now() - lastEventAt > SESSION_IDLE_MS) return false;
    return !host || processState(host) !== 'gone';
  }

  /** Records an event, which makes the session running unless `facts` says that it ended. */
  touch(id: string, facts: SessionFacts): SessionRecord {
    const folder = path.join(this.folder, fileName(id));
    const known = this.#readFolder(folder) ?? { folder, lastEventAt: 0 };
    if (known.lastEventAt === 0) makePrivateFolder(folder);
    return this.note({ ...known, lastEventAt: this.now() }, { id, endedAt: null, ...facts });
  }

  /** Adds facts without counting as an event. */
  note(record: SessionRecord, facts: SessionFacts): SessionRecord {
    const file = path.join(record.folder, 'facts.jsonl');
    const news = Object.entries<unknown>(facts).filter(
      ([key, value]) => value !== undefined && value !== record[key as keyof SessionFacts],
    );
    if (news.length > 0) writePrivateFile(file, jsonLine(Object.fromEntries(news)), 'a');
    fs.utimesSync(file, record.lastEventAt / 1000, record.lastEventAt / 1000);
    return { ...record, ...Object.fromEntries(news) };
  }

  remove({ folder }: SessionRecord): void {
    fs.rmSync(folder, { recursive: true, force: true });
  }

  /** Overwritten in place: as a fact, it would add a line per command for every event to read. */
  noteCommandEnd({ folder }: SessionRecord): void {
    const file = path.join(folder, 'command-ended');
    writePrivateFile(file, String(Date.now()).padStart(16), lstat(file) ? 'r+' : 'w');
  }

  /** When its latest command ended. A time that cannot be read rules nothing out. */
  commandEndedAt({ folder }: SessionRecord): number {
    const file = path.join(folder, 'command-ended');
    return lstat(file) ? Number(readJsonLines(file)[0]) || Infinity : 0;
  }

  writeCall(record: SessionRecord, callId: string, snapshot: unknown): void {
    writePrivateFile(this.#callFile(record, callId), JSON.stringify(snapshot));
  }

  readCall(record: SessionRecord, callId: string): unknown {
    return readJsonLines(this.#callFile(record, callId))[0];
  }

  removeCall(record: SessionRecord, callId: string): void {
    fs.rmSync(this.#callFile(record, callId), { force: true });
  }

  /** The snapshots of the calls that have begun and not finished. */
  openCalls({ folder }: SessionRecord): unknown[] {
    return namesIn(folder)
      .filter((name) => name.startsWith('call-'))
      .flatMap((name) => readJsonLines(path.join(folder, name)));
  }

  #callFile({ folder }: SessionRecord, callId: string): string {
    return path.join(folder, `call-${fileName(callId)}.json`);
  }

  #readFolder(folder: string): SessionRecord | undefined {
    const file = path.join(folder, 'facts.jsonl');
    const stats = lstat(file);
    if (!stats) return undefined;
    const facts: Record<string, unknown> = {};
    for (const line of readJsonLines(file)) {
      const news = v.safeParse(Facts, line);
      for (const [key, value] of Object.entries(news.success ? news.output : {}))
        facts[key] = isRecord(value) ? merge(facts[key], value) : value;
    }
    return { ...facts, folder, lastEventAt: stats.mtimeMs };
  }
}
