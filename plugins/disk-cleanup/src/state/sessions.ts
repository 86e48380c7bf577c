// Each event of an attached agent is a new process, and they overlap. So a session is a folder with
// a file of facts that is only appended to. It needs no lock.
import fs from 'node:fs';
import path from 'node:path';
import { isRecord } from '@hermes/plugin-api';
import { listFolder, processState, sha256 } from '@hermes/system';
import * as v from 'valibot';
import { fewNamesIn, lstat } from '../disk/paths';
import { appendJsonLine, jsonLine, readJsonLines, writePrivateFile } from '../disk/state-files';

export const SESSION_IDLE_MS = 24 * 3_600_000;
/** Up to this many sessions, an event can afford to read them all. */
const FEW = 16;
const SMALL_INDEX_BYTES = 4096;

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
  /** For people: the agent's name, and the first working folder seen. */
  agent: v.optional(v.string()),
  cwd: v.optional(v.string()),
  /** When it began, by the real clock. Known only from a start event. */
  startedAt: v.optional(v.number()),
  /** The stamps of the agent's processes that hold it open. */
  processes: v.nullish(v.record(v.string(), v.nullable(v.boolean()))),
  /** For a subagent: the session that its calls and files belong to. */
  parent: v.optional(v.string()),
  /** When it ended, by the real clock. */
  endedAt: v.nullish(v.number()),
  /** Its host sends the event before a call, so a call with no snapshot proves nothing. */
  sendsBefore: v.optional(v.boolean()),
  /** Where its terminal last was. */
  shellCwd: v.optional(v.string()),
  /** It has tracked a test file since its last cleanup. */
  claimsTests: v.optional(v.boolean()),
  firstCommandAt: v.optional(v.number()),
  /** The end of its latest turn that left a command unfinished. */
  turnEndedAt: v.optional(v.number()),
  /** Names its history. It is stored, since hashing the id would load node:crypto at every tool call. */
  historyKey: v.optional(v.string()),
  scratchFolder: v.optional(v.string()),
  /** It has resumed, and its files are not yet out of the trash. */
  isResuming: v.optional(v.boolean()),
  /** The files that its resume could not restore, until the agent is told of them. */
  lost: v.nullish(v.array(v.string())),
  /** A cleanup has run since it ended. */
  isCleaned: v.optional(v.boolean()),
  /** Test files that it owns are still in the ledger, and are judged by this record. */
  hasEntries: v.optional(v.boolean()),
  /** Absent files that background commands named, each with that command's start. */
  awaited: v.nullish(v.record(v.string(), v.nullable(v.number()))),
  /** Its finished calls that moved or unpacked files, as earlier releases record them. */
  displacements: v.optional(v.record(v.string(), Placement)),
});
export type SessionFacts = v.InferOutput<typeof Facts>;

/** A line of facts.jsonl. Version 0.1 recorded one process in `host`, and the scratch folder in `scratch`. */
const StoredFacts = v.object({
  ...Facts.entries,
  host: v.nullish(v.string()),
  scratch: v.nullish(v.string()),
});
type StoredFacts = v.InferOutput<typeof StoredFacts>;

/**
 * `ended` means that the session sent an end. `abandoned` means that it is over without one, because
 * its processes are gone or it has been silent for a day. A session with no record is `unknown`.
 */
export type Phase = 'running' | 'ended' | 'abandoned' | 'unknown';

/** Who sends an event. */
export interface Sender {
  sessionId: string;
  /** Identifies the agent's process, if it is not this one. The hooks of attached agents set it. */
  process?: string;
  /** The agent's name, to show to people. */
  agent?: string;
  cwd?: string;
}

export interface SessionRecord extends SessionFacts {
  lastEventAt: number;
  folder: string;
}

/** An id as the name of a file. */
export function fileName(id: string): string {
  return /^[\w-]{1,80}$/.test(id) ? id : `~${sha256(id).slice(0, 32)}`;
}

/** Adds facts to those that are known. Maps are merged, and a null removes a key. */
function addFacts(known: Record<string, unknown>, news: StoredFacts): void {
  for (const [key, value] of Object.entries(news)) {
    const map = isRecord(known[key]) ? known[key] : {};
    for (const [name, each] of Object.entries(isRecord(value) ? value : {})) {
      if (each === null) Reflect.deleteProperty(map, name);
      else map[name] = each;
    }
    known[key] = isRecord(value) ? map : value;
  }
}

/** Converts the two facts of version 0.1. */
function fromStored({ host, scratch, ...facts }: StoredFacts): SessionFacts {
  return {
    ...facts,
    // `false` makes `addProcess` still add this process to the index.
    ...(host && { processes: { [host]: false, ...facts.processes } }),
    ...(scratch && { scratchFolder: scratch, historyKey: undefined }),
  };
}

/**
 * Clears a fact of version 0.1 when ours replaces it. A hook of that version may still be running,
 * and would take a dead `host` for the session's end, or clean `scratch` file by file.
 */
function toStored(news: SessionFacts, { scratchFolder }: SessionFacts): StoredFacts {
  return {
    ...news,
    ...(news.processes === null && { host: null }),
    ...(news.historyKey && { scratchFolder, scratch: null }),
  };
}

/** The stamps of a session's processes. */
export function processesOf({ processes }: SessionRecord): string[] {
  return Object.keys(processes ?? {});
}

/** A session whose record is lost counts as running until a day after the last sign of it. */
export function countsAsRunning(phase: Phase, silentMs: number): boolean {
  return phase === 'unknown' ? silentMs <= SESSION_IDLE_MS : phase === 'running';
}

export class Sessions {
  readonly #folder: string;
  /** A file for each agent's process, with the ids of its sessions. */
  readonly #byProcess: string;

  constructor(
    stateFolder: string,
    private readonly now: () => number,
  ) {
    this.#folder = path.join(stateFolder, 'sessions');
    this.#byProcess = path.join(stateFolder, 'processes');
  }

  read(id: string): SessionRecord | undefined {
    return this.readNamed(fileName(id));
  }

  /** Reads a session by the name of its folder. */
  readNamed(name: string): SessionRecord | undefined {
    const folder = this.folderOf(name);
    const file = path.join(folder, 'facts.jsonl');
    const stats = lstat(file);
    if (!stats) return undefined;
    const facts: StoredFacts = {};
    for (const line of readJsonLines(file)) {
      const news = v.safeParse(StoredFacts, line);
      if (news.success) addFacts(facts, news.output);
    }
    return { ...fromStored(facts), folder, lastEventAt: stats.mtimeMs };
  }

  folderOf(name: string): string {
    return path.join(this.#folder, name);
  }

  names(): string[] {
    return listFolder(this.#folder);
  }

  /** The names of all the sessions, or `undefined` if reading them all would make an event slow. */
  fewNames(): string[] | undefined {
    return fewNamesIn(this.#folder, FEW);
  }

  /** With more than 16 sessions on record, this assumes that one is running. */
  isAnyRunning(): boolean {
    return (
      this.fewNames()?.some((name) => this.phaseOf(this.readNamed(name)) === 'running') ?? true
    );
  }

  /** A subagent is in its parent's phase. `liveProcess` is known to be alive, which saves checking it. */
  phaseOf(record: SessionRecord | undefined, liveProcess?: string): Phase {
    if (!record) return 'unknown';
    const session = record.parent === undefined ? record : this.read(record.parent);
    if (!session) return 'abandoned';
    if (session.endedAt) return 'ended';
    const stamps = processesOf(session);
    if (liveProcess !== undefined && stamps.includes(liveProcess)) return 'running';
    const states = stamps.map((stamp) => processState(stamp));
    if (states.includes('running')) return 'running';
    if (states.length > 0 && !states.includes('unknown')) return 'abandoned';
    return this.now() - session.lastEventAt <= SESSION_IDLE_MS ? 'running' : 'abandoned';
  }

  /** Records an event, which makes the session running unless `facts` says that it ended. */
  touch(id: string, facts: SessionFacts = {}, known = this.read(id)): SessionRecord {
    const record = { ...known, folder: this.folderOf(fileName(id)), lastEventAt: this.now() };
    return this.note(record, { id, endedAt: null, ...facts });
  }

  /** Adds facts without counting as an event. */
  note(record: SessionRecord, facts: SessionFacts): SessionRecord {
    const file = path.join(record.folder, 'facts.jsonl');
    const isNews = ([key, value]: [string, unknown]) =>
      value !== undefined && value !== record[key as keyof SessionFacts];
    const news = Object.fromEntries(Object.entries(facts).filter(isNews));
    if (Object.keys(news).length > 0) appendJsonLine(file, toStored(news, facts));
    fs.utimesSync(file, record.lastEventAt / 1000, record.lastEventAt / 1000);
    const updated = { ...structuredClone(record) };
    addFacts(updated, news);
    return updated;
  }

  /** Records that a process holds a session open. */
  addProcess(record: SessionRecord, stamp: string): SessionRecord {
    if (record.processes?.[stamp]) return record;
    const index = path.join(this.#byProcess, encodeURIComponent(stamp));
    // A server takes a released session up at each request, and its index must not grow by that.
    // If it dies, the periodic sweep finds the session.
    const wasReleased = record.processes && processesOf(record).length === 0;
    if (!wasReleased) appendJsonLine(index, path.basename(record.folder));
    return this.note(record, { processes: { [stamp]: true } });
  }

  /** Returns the names of the sessions whose process has gone, and removes them from the index. It reads no session. */
  takeOrphans(): string[] {
    return listFolder(this.#byProcess).flatMap((name) => {
      const file = path.join(this.#byProcess, name);
      const state = processState(name.replaceAll('%3A', ':'));
      const isSilent = () => this.now() - (lstat(file)?.mtimeMs ?? 0) > SESSION_IDLE_MS;
      if (state === 'running' || (state === 'unknown' && !isSilent())) return [];
      const names = readJsonLines(file).filter((each) => typeof each === 'string');
      fs.rmSync(file, { force: true });
      return names.map((each) => path.basename(each));
    });
  }

  /** A server's process outlives many sessions. One that is added meanwhile is still found by the periodic sweep. */
  trimProcessIndex(): void {
    for (const name of listFolder(this.#byProcess)) {
      const file = path.join(this.#byProcess, name);
      if ((lstat(file)?.size ?? 0) < SMALL_INDEX_BYTES) continue;
      const known = new Set<unknown>(this.names());
      const remaining = new Set(readJsonLines(file).filter((each) => known.has(each)));
      writePrivateFile(file, [...remaining].map(jsonLine).join(''));
    }
  }

  remove({ folder }: SessionRecord): void {
    fs.rmSync(folder, { recursive: true, force: true });
  }
}
