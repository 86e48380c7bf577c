import { errorMessage, isRecord, type Awaitable } from '@hermes/plugin-api';
import { asSentence, isPlainObject, tryParseJson, withDeadline } from '@hermes/system';
import { ManagerError } from '../errors';

/** Where a manager keeps what must outlast the process. A Keyv fits. All values are text. */
export interface KeyValueStore {
  get(key: string): Awaitable<unknown>;
  /** After `ttlMs` the store may drop the value. One that keeps it is correct too. */
  set(key: string, value: string, ttlMs?: number): Awaitable<unknown>;
  delete(key: string): Awaitable<unknown>;
  /**
   * Applies `change` atomically, where `undefined` stands for no value. Without this method, two
   * processes that change one key at the same moment may lose one of the changes.
   */
  update?(
    key: string,
    change: (value: string | undefined) => string | undefined,
    ttlMs?: number,
  ): Awaitable<unknown>;
}

/** What is stored under one key, as JSON. */
interface StoredRecord {
  value: unknown;
  expiresAt?: number;
}

interface Change {
  apply: (value: unknown) => unknown;
  resolve: (value: unknown) => void;
  reject: (error: unknown) => void;
}

const STORE_TIMEOUT_MS = 30_000;
/** A read renews a record no more often than this, so that most reads write nothing. */
export const RENEW_AFTER_MS = 3_600_000;

/** Whether the text of a record says that it has expired. */
export function isExpiredRecord(text: string, now: number): boolean {
  const record = tryParseJson(text);
  return isRecord(record) && typeof record.expiresAt === 'number' && record.expiresAt <= now;
}

/** JSON values in a key-value store. One that is used with a `ttlMs` expires that long after its last use. */
export class Records {
  /** For each key that is being written, the changes that wait for their turn. */
  readonly #waiting = new Map<string, Change[]>();

  constructor(
    private readonly store: KeyValueStore,
    readonly now: () => number,
  ) {}

  async get(key: string, ttlMs?: number): Promise<unknown> {
    const unchanged = (value: unknown) => value;
    if (this.#waiting.has(key)) return this.update(key, unchanged, ttlMs);
    const record = parseRecord(key, await callStore(() => this.store.get(key)));
    return record && this.#needsRenewal(record, ttlMs)
      ? this.update(key, unchanged, ttlMs)
      : record?.value;
  }

  /** Changes that arrive during a write are applied in order, and share the next write. */
  update(key: string, apply: Change['apply'], ttlMs?: number): Promise<unknown> {
    return new Promise((resolve, reject) => {
      const waiting = this.#waiting.get(key);
      if (waiting) waiting.push({ apply, resolve, reject });
      else void this.#drain(key, [{ apply, resolve, reject }], ttlMs);
    });
  }

  async #drain(key: string, waiting: Change[], ttlMs: number | undefined): Promise<void> {
    this.#waiting.set(key, waiting);
    while (waiting.length > 0) {
      const changes = waiting.splice(0);
      let answers: (() => void)[] = [];
      const change = (text: unknown) => {
        const record = parseRecord(key, text);
        const isExpired = (record?.expiresAt ?? Infinity) <= this.now();
        const before = record && !isExpired ? JSON.stringify(record.value) : undefined;
        let json = before;
        answers = changes.map(({ apply, resolve, reject }) => {
          try {
            const after = (json = toStrictJson(apply(fromJson(json))));
            return () => resolve(fromJson(after));
          } catch (error) {
            return () => reject(error);
          }
        });
        if (json === undefined) return undefined;
        if (record && json === before && !this.#needsRenewal(record, ttlMs)) return text as string;
        const expiry = ttlMs === undefined ? '' : `"expiresAt":${this.now() + ttlMs},`;
        return `{${expiry}"value":${json}}`;
      };
      try {
        await callStore(() => this.#write(key, change, ttlMs));
        for (const answer of answers) answer();
      } catch (error) {
        for (const { reject } of changes) reject(error);
      }
    }
    this.#waiting.delete(key);
  }

  async #write(key: string, change: (text: unknown) => string | undefined, ttlMs?: number) {
    const { store } = this;
    if (store.update) {
      await store.update(key, change, ttlMs);
      return;
    }
    const before = (await store.get(key)) ?? undefined;
    const after = change(before);
    if (after === before) return;
    if (after === undefined) await store.delete(key);
    // By default this is how a Keyv says that its server failed.
    else if ((await store.set(key, after, ttlMs)) === false) throw new Error('It saved nothing.');
  }

  #needsRenewal({ expiresAt = 0 }: StoredRecord, ttlMs: number | undefined): boolean {
    return ttlMs !== undefined && expiresAt <= this.now() + ttlMs - RENEW_AFTER_MS;
  }
}

function callStore(action: () => unknown): Promise<unknown> {
  return withDeadline(STORE_TIMEOUT_MS, action).catch((cause: unknown) => {
    const problem = `The store failed: ${asSentence(errorMessage(cause))}`;
    throw new ManagerError('store-failed', problem, 'Check it, and try again.', { cause });
  });
}

function parseRecord(key: string, text: unknown): StoredRecord | undefined {
  if (text === undefined || text === null) return undefined;
  const record = typeof text === 'string' ? tryParseJson(text) : undefined;
  if (isRecord(record) && 'value' in record) return record as unknown as StoredRecord;
  const problem = `What is stored under ${key} is damaged.`;
  throw new ManagerError('store-failed', problem, 'Delete it from the store.');
}

function fromJson(json: string | undefined): unknown {
  return json === undefined ? undefined : JSON.parse(json);
}

/** Like `JSON.stringify`, but refuses what that would silently turn into `{}` or `null`. */
function toStrictJson(value: unknown): string | undefined {
  return JSON.stringify(value, (_, part: unknown) => {
    const isData =
      typeof part === 'object'
        ? part === null || Array.isArray(part) || isPlainObject(part)
        : ['undefined', 'string', 'boolean'].includes(typeof part) || Number.isFinite(part);
    if (isData) return part;
    const kind = typeof part === 'number' ? part : `a ${(part as object).constructor.name}`;
    throw new ManagerError('bad-value', `A store cannot hold ${kind}.`, 'Store only JSON data.');
  });
}
