import type { SessionPayload, Store, StoreScope } from '@hermes/plugin-api';
import { ManagerError } from '../errors';
import { runPaced } from '../paced';
import { RENEW_AFTER_MS, type Records } from './records';

const DAY_MS = 24 * 3_600_000;
const SESSION_TTL_MS = 35 * DAY_MS;

/** The keys that `forgetUser` must erase, each with the time by which it has expired, if it does. */
type UserIndex = Record<string, number | null>;

/** The keys of one scope. */
interface Place {
  path: string[];
  ttlMs?: number;
  /** The users whose data it is. */
  users?: string[];
}

/** The stores of all plugins and scopes, in one key-value store. */
export class Stores {
  /** By session id, the payloads of the sessions that hold it in this process. */
  readonly holders = new Map<string, Set<SessionPayload>>();

  constructor(private readonly records: Records) {}

  /** The values of a plugin. `mask` is applied to each before it is stored. */
  open(plugin: string, scope?: StoreScope, mask = (value: unknown) => value): Store {
    const place = this.#placeOf(scope);
    const keyOf = (name: string) => toKey(...place.path, plugin, name);
    const update = async <Value>(name: string, change: (value: Value | undefined) => Value) => {
      const key = keyOf(name);
      // A value is listed before it is written, so that no crash leaves one that cannot be erased.
      const wasListed = await this.#list(key, place);
      const apply = (value: unknown) => mask(change(value as Value | undefined));
      const value = await this.records.update(key, apply, place.ttlMs);
      // Another process may have overwritten the list meanwhile, if the store has no `update`.
      if (!wasListed) await this.#list(key, place);
      return value as Value;
    };
    return {
      get: async <Value>(name: string) => {
        const value = await this.records.get(keyOf(name), place.ttlMs);
        if (value !== undefined && place.ttlMs) await this.#list(keyOf(name), place);
        return value as Value | undefined;
      },
      set: async (name, value) => {
        await update(name, () => value);
      },
      delete: async (name) => {
        await this.records.update(keyOf(name), () => undefined);
      },
      update,
    };
  }

  /** Erases every value of a user, and of the sessions that they have held. */
  async forgetUser(user: string): Promise<void> {
    const indexKey = toKey('index', user);
    const keys = Object.keys(((await this.records.get(indexKey)) as UserIndex | undefined) ?? {});
    await runPaced(keys, (key) => this.records.update(key, () => undefined));
    const erased = new Set(keys);
    await this.records.update(indexKey, (index = {}) => {
      const left = Object.entries(index as UserIndex).filter(([key]) => !erased.has(key));
      return left.length > 0 ? Object.fromEntries(left) : undefined;
    });
  }

  /** A store cannot list its keys, so each user has an index. Returns whether the key was in it. */
  async #list(key: string, { users = [], ttlMs }: Place): Promise<boolean> {
    const now = this.records.now();
    const isListed = (index: UserIndex = {}) =>
      key in index && (index[key] ?? Infinity) > now + (ttlMs ?? 0) + RENEW_AFTER_MS;
    let wasListed = true;
    for (const indexKey of users.map((user) => toKey('index', user))) {
      if (isListed((await this.records.get(indexKey)) as UserIndex | undefined)) continue;
      wasListed = false;
      await this.records.update(indexKey, (index = {}) => {
        const current = Object.entries(index as UserIndex).filter(([, end]) => !end || end > now);
        return { ...Object.fromEntries(current), [key]: ttlMs ? now + ttlMs + DAY_MS : null };
      });
    }
    return wasListed;
  }

  #placeOf(scope: StoreScope | undefined): Place {
    if (!scope || !('user' in scope || 'sessionId' in scope)) return { path: ['everyone'] };
    const { sessionId } = scope;
    const holders = sessionId === undefined ? [] : [...(this.holders.get(sessionId) ?? [])];
    if ('user' in scope) {
      const { user } = scope;
      if (isUser(user)) return { path: ['user', user], users: [user] };
      if (sessionId === undefined) this.#assertNoVisitor();
      const isOwner = holders.length > 0 && !holders.some(({ isAnonymous }) => isAnonymous);
      if (sessionId === undefined || isOwner) return { path: ['owner'] };
    }
    const users = [...new Set(holders.flatMap(({ user }) => user ?? []))];
    return { path: ['session', sessionId ?? ''], ttlMs: SESSION_TTL_MS, users };
  }

  /** Otherwise all visitors without a user would share the owner's values. */
  #assertNoVisitor(): void {
    const holders = [...this.holders.values()].flatMap((each) => [...each]);
    if (!holders.some(({ isAnonymous }) => isAnonymous)) return;
    const problem = 'This host has visitors without a user, so it is unclear whose store this is.';
    throw new ManagerError('no-user', problem, 'Use ctx.store({ user, sessionId }).');
  }
}

/** Whether a host has named a user. A host in JavaScript may pass any value. */
export function isUser(user: unknown): user is string {
  return (typeof user === 'string' && user !== '') || typeof user === 'number';
}

/** A part may be any text, so whatever could pass for the separator is escaped. */
function toKey(...parts: (string | number)[]): string {
  const escape = (character: string) => `%${character.charCodeAt(0).toString(16)};`;
  // A host in JavaScript may name its users by number.
  return ['hermes', ...parts.map((part) => String(part).replace(/[^\w.@-]/g, escape))].join(':');
}
