// Each event of an attached agent is a new process, and they overlap. So a session is a folder with
// a file of facts that is only appended to, and one note for each call in flight. It needs no lock.
import fs from 'node:fs';
import path from 'node:path';
import { processState, sha256 } from '@hermes/config';
import { errorCode, isRecord } from '@hermes/plugin-api';
import { lstat, namesIn } from '../disk/paths';

export const SESSION_IDLE_MS = 24 * 3_600_000;

export interface SessionFacts {
  id?: string;
  /** When it began, by the clock of the file system. Known only from a start event. */
  startedAt?: number;
  /** The stamp of the process that hosts it, if that process lives as long as the session. */
  host?: string | null;
  /** When it ended, by the clock of the file system. */
  endedAt?: number | null;
  /** Its host sends the event before a call, so a call with no note proves nothing. */
  sendsBefore?: boolean;
  /** Where its terminal last was. */
  shellCwd?: string;
  claimsTests?: boolean;
  firstCommandAt?: number;
  scratch?: string | null;
  /** Files born in it since then are this session's. */
  scratchSince?: number | null;
  /** Absent files that background commands named, each with that command's start. */
  awaited?: Record<string, number | null> | null;
  /** Its finished calls that moved or unpacked files in a root. */
  displacements?: Record<string, unknown>;
}

export interface SessionRecord extends SessionFacts {
  lastEventAt: number;
  folder: string;
}

const FACT_TYPES: Record<keyof SessionFacts, string> = {
  id: 'string',
  startedAt: 'number',
  host: 'string',
  endedAt: 'number',
  sendsBefore: 'boolean',
  shellCwd: 'string',
  claimsTests: 'boolean',
  firstCommandAt: 'number',
  scratch: 'string',
  scratchSince: 'number',
  awaited: 'object',
  displacements: 'object',
};

function fileName(id: string): string {
  return /^[\w-]{1,80}$/.test(id) ? id : `~${sha256(id).slice(0, 32)}`;
}

function readJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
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

function readIfPresent(file: string): string | undefined {
  try {
    return lstat(file) && fs.readFileSync(file, 'utf8');
  } catch (error) {
    if (errorCode(error) === 'ENOENT') return undefined;
    throw error;
  }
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
    if (known.lastEventAt === 0) fs.mkdirSync(folder, { recursive: true, mode: 0o700 });
    return this.note({ ...known, lastEventAt: this.now() }, { id, endedAt: null, ...facts });
  }

  /** Adds facts without counting as an event. */
  note(record: SessionRecord, facts: SessionFacts): SessionRecord {
    const file = path.join(record.folder, 'facts.jsonl');
    const news = Object.entries(facts).filter(
      ([key, value]) => value !== undefined && value !== record[key as keyof SessionFacts],
    );
    // The newline comes first, so that a line torn by a crash spoils no other.
    if (news.length > 0) fs.appendFileSync(file, `\n${JSON.stringify(Object.fromEntries(news))}`);
    fs.utimesSync(file, record.lastEventAt / 1000, record.lastEventAt / 1000);
    return { ...record, ...Object.fromEntries(news) };
  }

  remove({ folder }: SessionRecord): void {
    fs.rmSync(folder, { recursive: true, force: true });
  }

  /** Overwritten in place: as a fact, it would add a line per command for every event to read. */
  noteCommandEnd({ folder }: SessionRecord): void {
    const file = fs.openSync(
      path.join(folder, 'command-ended'),
      fs.constants.O_WRONLY | fs.constants.O_CREAT,
    );
    try {
      fs.writeSync(file, String(Date.now()).padStart(16));
    } finally {
      fs.closeSync(file);
    }
  }

  /** When its latest command ended. A time that cannot be read rules nothing out. */
  commandEndedAt({ folder }: SessionRecord): number {
    const text = readIfPresent(path.join(folder, 'command-ended'));
    return text === undefined ? 0 : Number(text) || Infinity;
  }

  writeCall(record: SessionRecord, callId: string, note: unknown): void {
    fs.writeFileSync(this.#callFile(record, callId), JSON.stringify(note));
  }

  readCall(record: SessionRecord, callId: string): unknown {
    return readJson(readIfPresent(this.#callFile(record, callId)) ?? '');
  }

  removeCall(record: SessionRecord, callId: string): void {
    fs.rmSync(this.#callFile(record, callId), { force: true });
  }

  /** The notes of the calls that have begun and not finished. */
  openCalls({ folder }: SessionRecord): unknown[] {
    return namesIn(folder)
      .filter((name) => name.startsWith('call-'))
      .map((name) => readJson(readIfPresent(path.join(folder, name)) ?? ''));
  }

  #callFile({ folder }: SessionRecord, callId: string): string {
    return path.join(folder, `call-${fileName(callId)}.json`);
  }

  #readFolder(folder: string): SessionRecord | undefined {
    const file = path.join(folder, 'facts.jsonl');
    const stats = lstat(file);
    if (!stats) return undefined;
    const facts: Record<string, unknown> = {};
    for (const line of (readIfPresent(file) ?? '').split('\n')) {
      const news = line && readJson(line);
      for (const [key, value] of Object.entries(isRecord(news) ? news : {})) {
        if (value !== null && typeof value !== FACT_TYPES[key as keyof SessionFacts]) continue;
        facts[key] = isRecord(value) ? merge(facts[key], value) : value;
      }
    }
    return { ...facts, folder, lastEventAt: stats.mtimeMs };
  }
}
