import type { Store, StoreScope } from '@hermes/plugin-api';
import { DAY_MS } from '@hermes/system';
import { ManagerError } from '../errors';
import type { Holder, Holders } from '../holders';
import { runPaced } from '../paced';
import type { SessionStarts } from '../session-starts';
import { RENEW_AFTER_MS, type Records } from './records';

const SESSION_TTL_MS = 35 * DAY_MS;
/** The record of whose a conversation is outlasts its values. */
const CLAIM_TTL_MS = SESSION_TTL_MS + DAY_MS;

/** The keys that `forgetUser` must erase, each with the time by which it has expired, if it does. */
type UserIndex = Record<string, number | null>;

/** The keys of one scope. */
interface Place {
  path: string[];
  ttlMs?: number;
  /** The users whose data it is. */
  users?: string[];
  /** For a conversation's values, the sessions that hold it. */
  holders?: Holder[];
}

const OWNERS_PLACE: Place = { path: ['owner'] };

type Mask = (value: unknown) => unknown;

/** The stores of all plugins and scopes, in one key-value store. */
export class Stores {
  constructor(
    private readonly records: Records,
    private readonly holders: Holders,
    private readonly starts: SessionStarts,
  ) {}

  /** The values of a plugin. With `noUserIsOwner`, `{ user: undefined }` is always the owner's store. */
  open(plugin: string, scope?: StoreScope, { noUserIsOwner = false } = {}): Store {
    return this.#storeAt(this.#placeOf(plugin, scope, noUserIsOwner), plugin);
  }

  /** Values of a session's conversation, which stay that user's after the session has let go. */
  openFor(holder: Holder, name: string, mask: Mask): Store {
    const { sessionId } = holder.payload;
    const holders = [...new Set([...this.holders.of(sessionId), holder])];
    return this.#storeAt(conversationPlace(sessionId, holders), name, mask);
  }

  /** `mask` is applied to each value before it is stored. */
  #storeAt(place: Place, plugin: string, mask: Mask = (value) => value): Store {
    const keyOf = (name: string) => toKey(...place.path, plugin, name);
    const update = async <Value>(name: string, change: (value: Value | undefined) => Value) => {
      const key = keyOf(name);
      await this.#claim(place);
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
        if (value === undefined || !place.ttlMs) return value as Value | undefined;
        await this.#claim(place);
        await this.#list(keyOf(name), place);
        return value as Value;
      },
      set: async (name, value) => {
        await update(name, () => value);
      },
      delete: async (name) => {
        await this.#claim(place, { checkOnly: true });
        await this.records.update(keyOf(name), () => undefined);
      },
      update,
    };
  }

  /** The record of whose a conversation is. It has one once a value of it is stored. */
  claimOn(sessionId: string): Promise<unknown> {
    return this.records.get(toKey('session', sessionId), CLAIM_TTL_MS);
  }

  /** Brings that record up to date, for a session that stored values before it was known whose it is. */
  renewClaim(sessionId: string): Promise<void> {
    return this.#claim(conversationPlace(sessionId, this.holders.of(sessionId)));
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

  /** Records whose a conversation is before any of its values, and rejects if it is someone else's. */
  async #claim({ path, users, holders = [] }: Place, { checkOnly = false } = {}): Promise<void> {
    const key = toKey(...path);
    for (const holder of holders) {
      let stored = await this.records.get(key, CLAIM_TTL_MS);
      if (holder.claim(stored) !== stored && !checkOnly) {
        await this.#list(key, { path, users, ttlMs: CLAIM_TTL_MS });
        stored = await this.records.update(key, (now) => holder.claim(now), CLAIM_TTL_MS);
      }
      holder.onClaimed(stored);
    }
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

  #placeOf(plugin: string, scope: StoreScope | undefined, noUserIsOwner: boolean): Place {
    if (!scope || !('user' in scope || 'sessionId' in scope)) return { path: ['everyone'] };
    const { sessionId } = scope;
    const holders = sessionId === undefined ? [] : this.holders.of(sessionId);
    if (!('user' in scope)) return conversationPlace(sessionId ?? '', holders);
    if (isUser(scope.user)) return { path: ['user', scope.user], users: [scope.user] };
    if (sessionId === undefined) {
      // A command that runs with no session has this field, but no value for it. Only the owner runs one.
      if (!noUserIsOwner && !('sessionId' in scope)) this.#beforeOwnersStore(plugin);
      return OWNERS_PLACE;
    }
    if (this.starts.countsAsVisitor(sessionId)) this.starts.noteAskedForStore(sessionId, plugin);
    else if (this.holders.isKeptForOwner(sessionId)) {
      for (const holder of holders) holder.reserveForOwner();
      return OWNERS_PLACE;
    }
    return conversationPlace(sessionId, holders);
  }

  /** A scope that names neither a user nor a session is the owner's, but may be meant for a visitor. */
  #beforeOwnersStore(plugin: string): void {
    // A plugin's work for a visitor can go on at any later time.
    if (this.holders.hadVisitor) throw noUserError('This host has visitors without a user');
    const undecided = this.holders.undecidedKnownTo(plugin);
    const handled = undecided.filter((holder) => this.holders.isBeingTold(holder));
    for (const { payload } of handled) this.starts.noteAskedForStore(payload.sessionId, plugin);
    if (handled.length > 0) throw noUserError("The session may be a visitor's");
    // This is most likely the owner's work. In case it is not, no adapter will serve those sessions.
    for (const holder of undecided) holder.reserveForOwner();
  }
}

function noUserError(cause: string): Error {
  const problem = `${cause}, so it is unclear whose store this is.`;
  return new ManagerError('no-user', problem, 'Use ctx.store({ user, sessionId }).');
}

function conversationPlace(sessionId: string, holders: Holder[]): Place {
  const users = [...new Set(holders.flatMap(({ payload }) => payload.user ?? []))];
  return { path: ['session', sessionId], ttlMs: SESSION_TTL_MS, users, holders };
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
